#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace schedlab {

bool equalIgnoringCase(std::string_view left, std::string_view right);

/// The candidate that `word` is most likely a slip for: in case, or by a letter or two.
std::optional<std::string_view> closestWord(std::string_view word, std::span<const std::string_view> candidates);

/// `; did you mean "x"?` to end a message with, or nothing.
std::string didYouMean(std::string_view word, std::span<const std::string_view> candidates);

/// The user's text in double quotes for a message: control characters escaped, and cut short if long.
std::string inQuotes(std::string_view text);

} // namespace schedlab
