#pragma once

#include "core/document/piece.h"
#include "core/text/json_reader.h"

#include <functional>
#include <span>
#include <stop_token>

namespace schedlab {

/// The tree of a piece whose text this is. Nothing if it is empty or has a syntax error.
std::optional<Tree> parsePiece(const Piece& piece, std::string_view text, Diagnostics& diagnostics,
                               ManagedFields managedFields = ManagedFields::Keep);

struct DecodeOptions {
    /// A document that is no manifest gets a warning, not an error.
    bool skipStrangers = false;
    std::stop_token stop;
    /// Called on the calling thread, with how far into the file the work has come.
    std::function<void(std::size_t offset)> progress;
};

/// Fills in the manifests of pieces from the splitter, on several threads if there are many. The result is the same
/// for any number of threads.
void decodePieces(std::span<Piece> pieces, std::string_view fileText, const DecodeOptions& options = {});

} // namespace schedlab
