// Help in writing the entries of a Scenario's `spec.plugins`.
#pragma once

#include "core/config/plugin_catalog.h"
#include "core/text/value.h"

namespace schedlab {

/// The first error in a list of entries, with its field; empty if there is none.
std::string problemOfDeclaredPlugins(const Value& entries);

/// One entry for each plugin that a config, as written, enables and the catalog
/// lacks. Each passes at the points that the config names. Retired plugins and slips of the pen get none.
std::vector<Value> standInsFor(const Value& writtenConfig, const config::PluginCatalog& catalog);

} // namespace schedlab
