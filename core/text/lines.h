// Small helpers for text whose lines end in LF, CRLF or CR.
#pragma once

#include <string>
#include <string_view>

namespace schedlab {

/// Where the line around the offset starts, and where its line break starts.
std::size_t startOfLine(std::string_view text, std::size_t offset);
std::size_t endOfLine(std::string_view text, std::size_t offset);
/// Just past the line break of the line around the offset.
std::size_t startOfNextLine(std::string_view text, std::size_t offset);
/// The spaces and tabs that start the line around the offset.
std::string_view indentationAt(std::string_view text, std::size_t offset);

/// The text's first line break, or LF if it has none.
std::string_view lineBreakOf(std::string_view text);
bool endsWithLineBreak(std::string_view text);
/// The text with `separator` for each of its line breaks.
std::string joinLines(std::string_view text, std::string_view separator);

} // namespace schedlab
