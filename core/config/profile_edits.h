// The edits of the plugin grid. Each says what should run, and finds a short way to write that.
#pragma once

#include "core/config/plugin_resolution.h"

namespace schedlab::config {

/// Turns a plugin on or off at one point. The others keep their order and weights.
Profile withPluginAt(Profile profile, const std::string& plugin, ExtensionPoint point, bool runs,
                     const PluginCatalog& catalog = PluginCatalog::inTree());

/// Turns a plugin on or off at every point that it extends.
Profile withPlugin(Profile profile, const std::string& plugin, bool runs,
                   const PluginCatalog& catalog = PluginCatalog::inTree());

/// Sets the weight of a plugin that runs at Score, without moving it.
Profile withWeight(Profile profile, const std::string& plugin, int weight,
                   const PluginCatalog& catalog = PluginCatalog::inTree());

/// Moves a plugin that runs at a point to a position there, counted from 0 and clamped.
Profile withPosition(Profile profile, const std::string& plugin, ExtensionPoint point, int position,
                     const PluginCatalog& catalog = PluginCatalog::inTree());

/// Makes exactly these plugins run at a point, in this order and at these weights.
Profile withPluginsAt(Profile profile, ExtensionPoint point, const std::vector<ResolvedPlugin>& wanted,
                      const PluginCatalog& catalog = PluginCatalog::inTree());

/// Gives one of pluginsWithArgs its default args.
void resetArgs(PluginArgs& args, std::string_view plugin);

/// Appends a profile. It gets a name that is still free, and the queue sort that all profiles must share.
Configuration withProfileAdded(Configuration configuration, Profile profile);

} // namespace schedlab::config
