#pragma once

#include "core/framework/plugin.h"

#include <memory>
#include <string_view>

namespace schedlab {

namespace config {
struct PluginArgs;
}

/// The plugin of this name, or null when there is none.
std::unique_ptr<const Plugin> makePlugin(std::string_view name, const config::PluginArgs& args);

} // namespace schedlab
