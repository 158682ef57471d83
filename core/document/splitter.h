#pragma once

#include "core/document/piece.h"

namespace schedlab {

/// What a List says about its items.
struct ListHeader {
    Symbol itemApiVersion;
    Symbol itemKind;

    /// Nothing unless the node is a List or a typed list.
    static std::optional<ListHeader> of(TreeNode root);
};

/// Finds the documents of a text, and the items of its Lists, by a quick scan that parses none of them.
/// The pieces are in order, and have no manifests yet.
std::vector<Piece> splitText(std::string_view text, Symbol fileName);

/// True only if splitting the file again would find this piece where it is, and leave the others alone, when its
/// text changes from `before` to `after`.
bool staysOnePiece(const Piece& piece, std::string_view before, std::string_view after);

} // namespace schedlab
