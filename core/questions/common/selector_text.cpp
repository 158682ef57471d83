#include "core/questions/common/selector_text.h"

#include "core/api/decode/validation.h"
#include "core/text/suggest.h"

namespace schedlab {
namespace {

std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// The parts between the commas that are outside parentheses.
std::vector<std::string_view> partsBetweenCommas(std::string_view text) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    bool isInside = false;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at == text.size() || (text[at] == ',' && !isInside)) {
            parts.push_back(withoutBlanks(text.substr(start, at - start)));
            start = at + 1;
        } else if (text[at] == '(' || text[at] == ')') {
            isInside = text[at] == '(';
        }
    }
    return parts;
}

std::optional<Requirement> readRequirement(std::string_view text) {
    if (text.starts_with('!'))
        return Requirement{Symbol(withoutBlanks(text.substr(1))), Operator::DoesNotExist};
    const std::size_t keyEnd = std::min(text.find_first_of(" =!"), text.size());
    Requirement test{Symbol(text.substr(0, keyEnd)), Operator::Exists};
    const std::string_view rest = withoutBlanks(text.substr(keyEnd));
    if (rest.empty())
        return test;
    test.op = rest.starts_with("!=") || rest.starts_with("notin") ? Operator::NotIn : Operator::In;
    if (rest.starts_with('=') || rest.starts_with("!=")) {
        test.values.emplace_back(withoutBlanks(rest.substr(rest.starts_with("==") || rest.starts_with("!=") ? 2 : 1)));
        return test;
    }
    const std::size_t open = rest.find('(');
    const std::string_view word = withoutBlanks(rest.substr(0, open));
    if (open == std::string_view::npos || !rest.ends_with(')') || (word != "in" && word != "notin"))
        return std::nullopt;
    for (const std::string_view value : partsBetweenCommas(rest.substr(open + 1, rest.size() - open - 2)))
        test.values.emplace_back(value);
    return test;
}

std::string problemIn(const Requirement& test) {
    if (const std::string_view problem = qualifiedNameProblem(test.key.str()); !problem.empty())
        return fmt::format("{} is not a label's key: {}", inQuotes(test.key.str()), problem);
    for (const Symbol value : test.values)
        if (const std::string_view problem = labelValueProblem(value.str()); !problem.empty())
            return fmt::format("{} is not a label's value: {}", inQuotes(value.str()), problem);
    return {};
}

} // namespace

ParsedSelector parseSelector(std::string_view text) {
    ParsedSelector parsed;
    if (withoutBlanks(text).empty())
        return parsed;
    for (const std::string_view part : partsBetweenCommas(text)) {
        const std::optional<Requirement> test = readRequirement(part);
        parsed.problem = test ? problemIn(*test)
                              : fmt::format("cannot read {}; write key=value, key!=value, key in (a,b), key or !key",
                                            inQuotes(part));
        if (!test || !parsed.problem.empty())
            break;
        parsed.selector.require(*test);
    }
    return parsed;
}

} // namespace schedlab
