// The steps of loading, which load() and Document share.
#pragma once

#include "core/document/loader.h"
#include "core/document/piece.h"

#include <span>

namespace schedlab {

struct ParsedFile {
    /// The config of a file that was named as the config overrides any other.
    enum class Use { Input, ConfigOnly, InputAndConfig };

    SourceFile source;
    std::vector<Piece> pieces;
    Use use = Use::Input;
};

/// Reads and decodes the request's files, moving its texts out. Files that cannot be read add errors.
std::vector<ParsedFile> parseFiles(LoadRequest& request, Diagnostics& diagnostics);

/// Names the objects that have only a `generateName`, by their order among those with the same one.
void nameGeneratedObjects(std::span<ParsedFile> files);

/// Gathers the inputs of a run, and finds the problems that lie between objects. `diagnostics` come first.
LoadResult assemble(std::span<const ParsedFile> files, std::span<const ObjectPtr> baseObjects, Diagnostics diagnostics);

} // namespace schedlab
