#include "core/text/syntax_advice.h"

#include "core/text/invisible.h"
#include "core/text/lines.h"
#include "core/text/pasted_text.h"

#include <fmt/format.h>

namespace schedlab {
namespace {

constexpr std::string_view templateAdvice =
    "this is a template that has not been rendered; run `helm template` on the chart, and open its output";

std::string_view lineAround(std::string_view text, std::size_t offset) {
    const std::size_t start = startOfLine(text, offset);
    return text.substr(start, endOfLine(text, offset) - start);
}

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

bool hasTemplateAction(std::string_view line) {
    return mentions(line, "{{") && !line.starts_with('#');
}

} // namespace

SyntaxAdvice adviseOnSyntax(std::string_view text, const SyntaxProblem& found) {
    const auto& [problem, context, offset, contextOffset] = found;
    const std::string_view line = lineAround(text, offset);
    if (mentions(problem, "UTF-8") || mentions(problem, "Unicode character"))
        return {offset, "this is not UTF-8 text; save the file as UTF-8"};
    if (mentions(problem, "control characters"))
        return {offset, "control characters are not allowed; remove this one, or save the file as plain UTF-8 text"};
    if (hasTemplateAction(line))
        return {offset, std::string(templateAdvice)};
    if (hasTemplateAction(lineAround(text, contextOffset)))
        return {contextOffset, std::string(templateAdvice)};
    const std::string_view indentation = line.substr(0, line.find_first_not_of(" \t"));
    if (mentions(problem, "tab character") || (offset < text.size() && text[offset] == '\t' && !indentation.empty()))
        return {offset, "YAML does not allow tabs for indentation; use spaces"};
    if (auto advice = recogniseText(text))
        return *advice;
    for (const std::size_t suspect : {offset, contextOffset})
        if (auto advice = recogniseLine(text, suspect))
            return *advice;
    if (auto advice = recogniseLostIndentation(text))
        return *advice;
    // A line that is not what it seems is often noticed only on the next.
    const std::size_t lineStart = startOfLine(text, offset);
    const std::string_view above = lineAround(text, text.substr(0, lineStart).find_last_not_of("\r\n") + 1);
    for (const std::string_view suspect : {line, above, lineAround(text, 0)})
        if (suspect.substr(indentationAt(suspect, 0).size()).starts_with("//"))
            return {static_cast<std::size_t>(suspect.data() - text.data()),
                    "// starts no comment in JSON or YAML; remove this line"};
    for (const std::string_view suspect : {line, above, lineAround(text, contextOffset)})
        if (const auto invisible = findInvisible(suspect.substr(0, suspect.find_first_of("#\"'"))))
            return {static_cast<std::size_t>(suspect.data() - text.data()) + invisible->offset,
                    "this line has " + invisible->withMend()};
    if (mentions(context, "quoted scalar") && mentions(problem, "unexpected"))
        return {contextOffset, "this quote is never closed"};
    if (mentions(problem, "mapping values are not allowed"))
        return {offset, "a key cannot start here; check the indentation of this line, and the colon and space in the "
                        "one above, or quote a value that contains \": \""};
    if (mentions(problem, "could not find expected ':'"))
        return {contextOffset, "a colon and a space must follow this key"};
    if (mentions(problem, "did not find expected key") || mentions(problem, "expected '-' indicator"))
        return {offset, "this does not line up with the entries above it; check its indentation, and that the quotes "
                        "above are closed"};
    return {offset, fmt::format("{}{}{}", problem, context.empty() ? "" : " ", context)};
}

std::string adviseOnKey(std::string_view text, std::size_t offset) {
    return std::string(hasTemplateAction(lineAround(text, offset)) ? templateAdvice
                                                                   : "a key must be text; quote this one");
}

} // namespace schedlab
