#pragma once

#include "core/document/splitter.h"

namespace schedlab {

/// Splits one JSON object, or several in a row, without setting where the pieces start. Nothing for other text.
/// Past `longList` bytes, a List is split on several threads, with the same result.
std::optional<std::vector<Piece>> splitJson(std::string_view text, std::size_t longList = 1U << 17U);

/// Whether the text is `{...}` with balanced brackets, and no more.
bool isOneJsonObject(std::string_view text);

} // namespace schedlab
