// Help in writing the entries of a Scenario's `spec.plugins`.
#pragma once

#include "core/base/diagnostic.h"
#include "core/config/plugin_catalog.h"
#include "core/text/value.h"

namespace schedlab {

/// The errors in a list of entries, each with its field within its entry.
Diagnostics errorsOfDeclaredPlugins(const Value& entries);

/// One entry for each plugin that a config, as written, enables and the catalog
/// lacks. Each passes at the points that the config names. Retired plugins and slips of the pen get none.
std::vector<Value> standInsFor(const Value& writtenConfig, const config::PluginCatalog& catalog);

} // namespace schedlab
