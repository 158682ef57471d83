#pragma once

#include "core/config/configuration.h"
#include "core/text/field.h"

namespace schedlab::config {

struct ArgsContext {
    /// That of the config.
    std::string_view apiVersion;
    Release release;
    /// The scheduler checks the values for NodeResourcesFit only when it creates the plugin.
    bool fitIsCreated = true;
    /// No extender replaces `ignoredResources`.
    bool ignoredResourcesAreUsed = true;
};

/// Decodes and checks the `args` of one of pluginsWithArgs.
void decodeArgs(std::string_view plugin, const Field& args, const ArgsContext& context, PluginArgs& out);

/// The resources that a strategy scores by, with weights from 1 to 100; CPU and memory if there are none.
std::vector<ResourceWeight> decodeScoredResources(const Field& resources, bool checked = true);
std::vector<ShapePoint> decodeShape(const Field& shape, bool checked = true);

} // namespace schedlab::config
