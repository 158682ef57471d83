#pragma once

#include "core/document/splitter.h"

namespace schedlab {

/// Splits one JSON object, or several in a row, without setting where the pieces start. Nothing for other text.
std::optional<std::vector<Piece>> splitJson(std::string_view text);

/// Whether the text is `{...}` with balanced brackets, and no more.
bool isOneJsonObject(std::string_view text);

} // namespace schedlab
