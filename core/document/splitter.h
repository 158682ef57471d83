#pragma once

#include "core/document/piece.h"

namespace schedlab {

/// What a List says besides its items.
struct ListHeader {
    Symbol itemApiVersion;
    Symbol itemKind;
    std::string resourceVersion;
    std::string continueToken;

    /// Nothing unless the node is a List or a typed list.
    static std::optional<ListHeader> of(TreeNode root);
};

struct SplitText {
    /// In order, with their places set and no manifests yet.
    std::vector<Piece> pieces;
    /// Of the last List that was split.
    ListHeader lastList;
};

/// Finds the documents of a text, and the items of its Lists, by a quick scan that parses none of them.
SplitText splitText(std::string_view text, Symbol fileName);

/// True only if splitting the file again would find this piece where it is, and leave the others alone, when its
/// text changes from `before` to `after`.
bool staysOnePiece(const Piece& piece, std::string_view before, std::string_view after);

} // namespace schedlab
