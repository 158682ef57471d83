#pragma once

#include "core/document/piece.h"

#include <span>

namespace schedlab {

/// `removed` stood at `offset`, where `added` bytes stand now.
struct TextChange {
    std::size_t offset = 0;
    std::string_view removed;
    std::size_t added = 0;
};

/// The same as splitText(text, fileName), given the pieces from before the change. In a long List or stream of
/// documents it reads only the ends and the part that changed.
std::vector<Piece> splitChangedText(std::string_view text, Symbol fileName, std::span<const Piece> old,
                                    const TextChange& change);

} // namespace schedlab
