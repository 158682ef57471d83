#pragma once

#include "core/config/configuration.h"
#include "core/text/field.h"

namespace schedlab::config {

/// The arguments of the retired plugin NodeLabel.
struct NodeLabelArgs {
    std::vector<Requirement> required;
    std::vector<Requirement> preferred;
};

/// What ran in a profile before v1beta3, under the plugin names of its day.
struct LegacyProfile {
    /// The name, the args that v1 still has, and under `plugins` every `enabled` list in full.
    Profile profile;
    /// The args of the scorers that became strategies of NodeResourcesFit, by ScoringStrategy.
    std::array<NodeResourcesFitArgs, scoringStrategyNames.size()> strategies;
    NodeLabelArgs nodeLabel;

    NodeResourcesFitArgs& argsOf(ScoringStrategy strategy) { return strategies[static_cast<std::size_t>(strategy)]; }
};

/// The default plugins of v1beta1 (as of Kubernetes 1.22) or of v1beta2.
Plugins legacyDefaultPlugins(bool isV1beta1);

/// The v1 profile that runs the same. Changes are reported at `where`.
Profile modernProfile(LegacyProfile legacy, const Field& where);

} // namespace schedlab::config
