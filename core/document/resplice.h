#pragma once

#include "core/document/parsed_file.h"

namespace schedlab {

/// Replaces `length` bytes at `offset` in the file's text, and brings its pieces up to date: those whose text has not
/// changed keep what they were decoded to.
void spliceParsedFile(ParsedFile& file, std::size_t offset, std::size_t length, std::string_view text);

} // namespace schedlab
