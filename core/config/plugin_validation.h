#pragma once

#include "core/base/diagnostic.h"
#include "core/config/plugin_resolution.h"

namespace schedlab::config {

/// What makes the scheduler refuse the plugin lists. The diagnostics have a field and no location.
Diagnostics validatePlugins(const Configuration& configuration, const PluginCatalog& catalog = PluginCatalog::inTree());

} // namespace schedlab::config
