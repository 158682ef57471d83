#pragma once

#include "core/config/plugin_catalog.h"
#include "core/text/field.h"

namespace schedlab::config {

/// The keys that concern the scheduler's process and not its decisions. They are checked, and kept only as written.
inline constexpr std::array<std::string_view, 5> processSettings{
    "leaderElection", "clientConnection", "enableProfiling", "enableContentionProfiling", "delayCacheUntilActive"};

/// Decodes a KubeSchedulerConfiguration of any version as it stands, and checks all but its plugin lists.
Configuration decodeConfiguration(const Field& root, const PluginCatalog& catalog = PluginCatalog::inTree());

} // namespace schedlab::config
