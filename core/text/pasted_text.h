// Tells what a text is that people take for YAML: a copy of a terminal or a web page, or kubectl's output for people.
#pragma once

#include "core/text/syntax_advice.h"

#include <optional>

namespace schedlab {

/// Judges by how the text starts. Only for a text that is known to be no manifest, since any of it could be a value.
std::optional<SyntaxAdvice> recogniseText(std::string_view text);

/// What the line around the offset is, if it belongs to a shell, to Markdown or to kubectl. The same caution holds.
std::optional<SyntaxAdvice> recogniseLine(std::string_view text, std::size_t offset);

/// A manifest or config whose lines all start at the margin. That is often valid YAML, with another meaning.
std::optional<SyntaxAdvice> recogniseLostIndentation(std::string_view text);

} // namespace schedlab
