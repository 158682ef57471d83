#pragma once

#include "core/text/tree.h"

namespace schedlab {

inline constexpr std::size_t maxNestingDepth = 200;
/// Aliases may add this many values to a document, and `aliasedValuesPerWritten` more for each that it spells out.
inline constexpr std::size_t aliasedValuesAllowed = 10'000;
inline constexpr std::size_t aliasedValuesPerWritten = 100;
inline constexpr std::size_t maxAliasedValues = 4'000'000;

enum class RepeatedKeys {
    /// The last wins, as in a manifest.
    Warn,
    /// An error, merged keys included, as in a scheduler config.
    Refuse,
    /// The caller uses reportRepeatedKeys() once it knows what the document is.
    Defer,
};

struct YamlOptions {
    RepeatedKeys repeatedKeys = RepeatedKeys::Warn;
    /// Keeps only the spans of the entries of a top-level `items`, up to the first anchor, to split a large List.
    bool outlineOnly = false;
};

/// Reads UTF-8 text as kubectl does, and gives a tree for each document that is not empty. A syntax error ends the
/// reading, and the documents before it are returned. `origin` is where the text starts in its file.
std::vector<Tree> readYaml(std::string_view text, Location origin, Diagnostics& diagnostics, YamlOptions options = {});

} // namespace schedlab
