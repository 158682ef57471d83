// The steps of loading, which load() and Document share.
#pragma once

#include "core/document/loader.h"
#include "core/document/piece.h"

#include <span>

namespace schedlab {

inline constexpr std::string_view emptyInputMessage = "this input is empty; did the command that should fill it fail?";

struct ParsedFile {
    /// The config of a file that was named as the config overrides any other.
    enum class Use { Input, ConfigOnly, InputAndConfig };

    SourceFile source;
    std::vector<Piece> pieces;
    Use use = Use::Input;
};

/// Reads and decodes the request's files, moving its texts out. Files that cannot be read add errors.
std::vector<ParsedFile> parseFiles(LoadRequest& request, Diagnostics& diagnostics);

/// Names the objects that have only a `generateName`, by their order among those with the same one, and puts those
/// that name no namespace into the default one.
void completeNames(std::span<ParsedFile> files, Symbol defaultNamespace);

/// Gathers the inputs of a run, and finds the problems that lie between objects. `diagnostics` come first.
LoadResult assemble(std::span<const ParsedFile> files, std::span<const ObjectPtr> baseObjects,
                    const LoadSettings& settings, Diagnostics diagnostics);

} // namespace schedlab
