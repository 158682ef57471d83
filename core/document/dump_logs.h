// `kubectl cluster-info dump` prints each container's log between its Lists.
#pragma once

#include "core/document/piece.h"

namespace schedlab {

bool startsWithContainerLog(std::string_view text);

/// Just past the log that starts at `begin`. If the log never ends, that is the text's end, and `pieces` gets one more
/// with the error.
std::size_t skipContainerLog(std::string_view text, std::size_t begin, Piece::Form form, std::vector<Piece>& pieces);

} // namespace schedlab
