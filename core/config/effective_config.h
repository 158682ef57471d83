#pragma once

#include "core/config/plugin_catalog.h"

namespace schedlab::config {

/// The config with all defaults filled in, as `kube-scheduler --write-config-to` gives it, but without
/// `clientConnection` and `leaderElection`. `written` is the config that it was decoded from.
Value effectiveConfig(const Configuration& configuration, const Value& written,
                      const PluginCatalog& catalog = PluginCatalog::inTree());

/// `{profile: {extension point: [plugins]}}`: what runs, in order.
Value pluginOrder(const Configuration& configuration, const PluginCatalog& catalog = PluginCatalog::inTree());
/// `{profile: {plugin: weight}}`, for the plugins that score.
Value pluginWeights(const Configuration& configuration, const PluginCatalog& catalog = PluginCatalog::inTree());

} // namespace schedlab::config
