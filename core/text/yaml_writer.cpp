#include "core/text/scalar.h"
#include "core/text/value.h"

#include <yaml-cpp/emitter.h>

#include <algorithm>

namespace schedlab {
namespace {

bool isPrintableAscii(char letter) {
    return letter >= ' ' && letter <= '~';
}

/// yaml-cpp follows YAML 1.2, and would leave `yes`, `010` and dates bare.
bool needsQuotes(std::string_view text, bool flow) {
    if (typeOfPlainScalar(text) != ValueType::String || text == "<<" || text == "=" || text.starts_with("---") ||
        text.starts_with("...") || text.starts_with('?') || text.starts_with(':'))
        return true;
    const bool dateOrTime = text[0] >= '0' && text[0] <= '9' &&
                            text.find_first_not_of("0123456789-:.TZ+ ") == std::string_view::npos &&
                            text.find_first_of("-:") != std::string_view::npos;
    return dateOrTime || !std::ranges::all_of(text, isPrintableAscii) ||
           (flow && text.find_first_of(":?,[]{}") != std::string_view::npos);
}

/// yaml-cpp writes no chomping or indentation indicator, so a `|` block holds only such text exactly.
bool fitsLiteralBlock(std::string_view text) {
    const auto allowed = [](char letter) { return letter == '\n' || isPrintableAscii(letter); };
    return text.ends_with('\n') && !text.ends_with("\n\n") && text[0] != ' ' && text[0] != '\n' &&
           std::ranges::all_of(text, allowed);
}

void emitText(YAML::Emitter& out, const std::string& text, bool flow) {
    if (needsQuotes(text, flow))
        out << YAML::DoubleQuoted;
    // YAML 1.1 takes the first two for line breaks and refuses the others, but yaml-cpp would not escape them.
    for (const char* character : {"\u2028", "\u2029", "\x7F", "\uFFFE", "\uFFFF"})
        if (text.find(character) != std::string::npos)
            out << YAML::EscapeNonAscii;
    out << text;
}

void emitValue(YAML::Emitter& out, const Value& value, bool flow, bool inMap) {
    if ((value.isMap() || value.isList()) && (flow || value.size() == 0))
        out << YAML::Flow;
    if (value.isMap()) {
        out << YAML::BeginMap;
        for (const auto& [key, member] : value.members()) {
            emitText(out << YAML::Key, key, flow);
            emitValue(out << YAML::Value, member, flow, true);
        }
        out << YAML::EndMap;
    } else if (value.isList()) {
        out << YAML::BeginSeq;
        for (const Value& item : value.items())
            emitValue(out, item, flow, false);
        out << YAML::EndSeq;
    } else if (value.isNull()) {
        out << YAML::LowerNull << YAML::Null;
    } else if (value.type() != ValueType::String) {
        out << value.text();
    } else if (!flow && inMap && fitsLiteralBlock(value.text())) {
        out << YAML::Literal << value.text().substr(0, value.text().size() - 1);
    } else {
        emitText(out, value.text(), flow);
    }
}

/// yaml-cpp puts an empty list or map on a line of its own; people put it after its key.
std::string joinEmptyCollections(std::string_view yaml) {
    std::string joined;
    std::size_t literalIndent = std::string_view::npos;
    for (std::size_t start = 0; start < yaml.size();) {
        const std::size_t end = std::min(yaml.find('\n', start), yaml.size());
        const std::string_view line = yaml.substr(start, end - start);
        const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
        const std::string_view content = line.substr(indent);
        if (!content.empty() && indent <= literalIndent)
            literalIndent = line.ends_with(": |") ? line.find_first_not_of(" -") : std::string_view::npos;
        if (start > 0 && literalIndent == std::string_view::npos && (content == "{}" || content == "[]"))
            joined.append(joined.ends_with(' ') ? "" : " ").append(content);
        else
            joined.append(start > 0 ? "\n" : "").append(line);
        start = end + 1;
    }
    return joined;
}

} // namespace

std::string toYaml(const Value& value) {
    YAML::Emitter out;
    emitValue(out, value, false, false);
    return joinEmptyCollections({out.c_str(), out.size()}) + '\n';
}

std::string toFlowYaml(const Value& value) {
    YAML::Emitter out;
    emitValue(out, value, true, false);
    return {out.c_str(), out.size()};
}

} // namespace schedlab
