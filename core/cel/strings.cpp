#include "core/cel/strings.h"

#include <algorithm>
#include <array>

namespace schedlab::cel {
namespace {

bool startsCodePoint(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

} // namespace

std::int64_t codePointCount(std::string_view text) {
    return std::ranges::count_if(text, startsCodePoint);
}

std::size_t byteOffset(std::string_view text, std::int64_t codePoint) {
    for (std::size_t offset = 0; offset < text.size(); ++offset)
        if (startsCodePoint(text[offset]) && codePoint-- == 0)
            return offset;
    return text.size();
}

void appendCodePoint(std::string& text, char32_t codePoint) {
    constexpr std::array<char32_t, 4> leadingBits{0, 0xC0, 0xE0, 0xF0};
    const int following = (codePoint >= 0x80) + (codePoint >= 0x800) + (codePoint >= 0x10000);
    text += static_cast<char>(leadingBits[following] | (codePoint >> (6 * following)));
    for (int shift = 6 * (following - 1); shift >= 0; shift -= 6)
        text += static_cast<char>(0x80U | ((codePoint >> shift) & 0x3FU));
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator, std::int64_t limit) {
    std::vector<std::string_view> parts;
    if (limit == 0 || (text.empty() && separator.empty()))
        return parts;
    while (std::ssize(parts) + 1 != limit) {
        const std::size_t end = separator.empty() ? byteOffset(text, 1) : text.find(separator);
        if (end >= text.size())
            break;
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + separator.size());
    }
    parts.push_back(text);
    return parts;
}

std::string quote(std::string_view text) {
    constexpr std::string_view special = "\a\b\f\n\r\t\v\\\"";
    constexpr std::string_view escapes = "abfnrtv\\\"";
    std::string quoted = "\"";
    for (const char letter : text) {
        const std::size_t position = special.find(letter);
        if (position == std::string_view::npos)
            quoted += letter;
        else
            quoted += {'\\', escapes[position]};
    }
    return quoted + '"';
}

} // namespace schedlab::cel
