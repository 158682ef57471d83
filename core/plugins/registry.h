#pragma once

#include "core/framework/plugin.h"
#include "core/plugins/custom/declared_plugin.h"

#include <memory>
#include <string_view>

namespace schedlab {

namespace config {
struct PluginArgs;
}

/// The plugin of this name, or null when there is none.
std::unique_ptr<const Plugin> makePlugin(std::string_view name, const config::PluginArgs& args,
                                         std::span<const DeclaredPlugin> declared = {});

/// All that a config may name on that release: the stock plugins, our opt-in ones, and those declared.
config::PluginCatalog pluginCatalog(std::span<const DeclaredPlugin> declared = {}, const Release& release = {});

/// Whether some release of kube-scheduler has the plugin.
bool isStockPlugin(std::string_view name);

/// What an extender's steps and columns are called: `Extender1` for the first in the config.
Symbol extenderName(std::size_t position);
bool isExtenderName(std::string_view name);

} // namespace schedlab
