#include "core/document/config_in_force.h"

namespace schedlab {

int rankAsConfig(const Manifest& manifest, ParsedFile::Use use) {
    if (manifest.role != Manifest::Role::Config && manifest.role != Manifest::Role::WrappedConfig)
        return -1;
    return (use == ParsedFile::Use::Input ? 0 : 2) + (manifest.role == Manifest::Role::Config ? 1 : 0);
}

std::optional<std::size_t> configInForce(const Document& document) {
    std::optional<std::size_t> best;
    int bestRank = -1;
    for (std::size_t index = 0; index < document.manifestCount(); ++index) {
        if (const int rank = rankAsConfig(document.manifest(index), document.useOf(document.place(index).file));
            rank > bestRank) {
            best = index;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace schedlab
