// Text as CEL sees it: UTF-8, counted in code points.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace schedlab::cel {

std::int64_t codePointCount(std::string_view text);
/// Where that code point starts; the size of the text for one past the end.
std::size_t byteOffset(std::string_view text, std::int64_t codePoint);
void appendCodePoint(std::string& text, char32_t codePoint);

/// Into at most `limit` parts, or any number if that is negative. An empty separator gives the code points.
std::vector<std::string_view> split(std::string_view text, std::string_view separator, std::int64_t limit = -1);
/// As a CEL literal in double quotes.
std::string quote(std::string_view text);

} // namespace schedlab::cel
