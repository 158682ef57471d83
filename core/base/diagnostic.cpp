#include "core/base/diagnostic.h"

#include <algorithm>
#include <array>

namespace schedlab {

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& found) { return found.severity == Severity::Error; });
}

std::string toString(const Diagnostic& diagnostic) {
    constexpr std::array severities{"notice", "warning", "error"};
    const auto& [file, line, column] = diagnostic.location;
    std::string text = file.str();
    if (line > 0)
        text += fmt::format(":{}:{}", line, std::max(column, 1));
    text += fmt::format("{}{}: ", text.empty() ? "" : ": ", severities[static_cast<std::size_t>(diagnostic.severity)]);
    if (!diagnostic.field.empty())
        text += diagnostic.field + ": ";
    return text + diagnostic.message;
}

} // namespace schedlab
