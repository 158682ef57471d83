#pragma once

#include "core/framework/plugin.h"
#include "core/plugins/custom/declared_plugin.h"

namespace schedlab {

/// Runs a declared plugin's expressions, and lets the pod pass at every other point.
std::unique_ptr<const Plugin> makeCelPlugin(DeclaredPlugin declared);

} // namespace schedlab
