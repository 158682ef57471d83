#pragma once

#include "core/text/node_splices.h"

namespace schedlab {

/// The text of one document, changed as little as possible so that it reads as `wanted`. The result is read back to
/// prove that; nothing is returned if it cannot be, or if the text has a syntax error.
std::optional<std::string> rewrite(std::string text, Syntax syntax, const Value& wanted, std::string_view lineBreak);

} // namespace schedlab
