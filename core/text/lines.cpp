#include "core/text/lines.h"

#include <algorithm>

namespace schedlab {

std::size_t startOfLine(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).find_last_of("\r\n") + 1;
}

std::size_t endOfLine(std::string_view text, std::size_t offset) {
    return std::min(text.find_first_of("\r\n", offset), text.size());
}

std::size_t startOfNextLine(std::string_view text, std::size_t offset) {
    const std::size_t end = endOfLine(text, offset);
    return std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size());
}

std::string_view indentationAt(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(startOfLine(text, offset));
    return rest.substr(0, rest.find_first_not_of(" \t"));
}

std::string_view lineBreakOf(std::string_view text) {
    // JSON without any may be very long.
    constexpr std::size_t farEnough = 1U << 16U;
    const std::string_view rest = text.substr(endOfLine(text.substr(0, farEnough), 0));
    if (rest.starts_with("\r\n"))
        return "\r\n";
    return rest.starts_with('\r') ? "\r" : "\n";
}

bool endsWithLineBreak(std::string_view text) {
    return text.ends_with('\n') || text.ends_with('\r');
}

std::string joinLines(std::string_view text, std::string_view separator) {
    std::string joined;
    for (std::size_t start = 0; start < text.size(); start = startOfNextLine(text, start)) {
        const std::size_t end = endOfLine(text, start);
        joined.append(text.substr(start, end - start)).append(end < text.size() ? separator : "");
    }
    return joined;
}

} // namespace schedlab
