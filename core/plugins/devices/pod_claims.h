#pragma once

#include "core/api/devices.h"
#include "core/framework/cluster.h"
#include "core/framework/explanation.h"

namespace schedlab {

/// A pod's resource claims, or why it cannot be scheduled whatever the node.
struct PodResourceClaims {
    std::vector<ResourceClaimPtr> claims;
    /// The scheduler's message; empty when all is well.
    std::string obstacle;
    /// The same in plain words, with what would mend it.
    Explanation explanation;

    /// Each claim must exist, not be on its way out, and be the pod's own if it comes from a template.
    static PodResourceClaims find(const Pod& pod, const Cluster& cluster);
    /// Besides, no claim may be in the middle of being allocated, or need a class that does not exist.
    static PodResourceClaims findAllocatable(const Pod& pod, const Cluster& cluster);
};

/// A condition among the bindingFailureConditions of its devices that is true; empty if there is none.
Symbol bindingFailureOf(const ResourceClaim& claim);
/// The bindingConditions of its devices that are not true yet.
std::vector<Symbol> awaitedConditionsOf(const ResourceClaim& claim);

} // namespace schedlab
