#pragma once

#include "core/config/plugin_catalog.h"

namespace schedlab::config {

/// Reads as "SUBJECT ONE" of the first profile, and as "SUBJECT OTHER" of the second.
struct ProfileDifference {
    /// Below the profile, for SourceMap::locate().
    std::string field;
    std::string subject;
    std::string one;
    std::string other;
};

/// Where two profiles differ in what runs, in weights and in arguments, each on the release of its catalog.
/// The order of plugins, which decides only the wording of a message, is left out.
std::vector<ProfileDifference> differencesBetween(const Profile& one, const PluginCatalog& oneCatalog,
                                                  const Profile& other, const PluginCatalog& otherCatalog);

} // namespace schedlab::config
