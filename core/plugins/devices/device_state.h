#pragma once

#include "core/framework/status.h"
#include "core/plugins/devices/allocator.h"

namespace schedlab {

/// What DynamicResources works out in PreFilter.
struct DeviceState {
    /// The pod's own. Empty when PreFilter skipped or rejected the pod.
    std::vector<ResourceClaimPtr> claims;
    /// For those that have no devices yet, and last for the pod's extended resources.
    AllocationProblem problem;
    /// With such a claim, the pod's extended resources that no device stands in for.
    std::vector<Symbol> otherResources;

    /// What the filters of this cycle leave for each other.
    struct Findings {
        std::atomic<bool> filterHasPassed = false;
        std::mutex mutex;
        /// For the nodes that have no devices of their own.
        std::map<std::vector<const DevicePool*>, AllocationResult> byPools;
    };
    std::shared_ptr<Findings> findings;

    bool isIdle() const { return claims.empty() && problem.claims.empty(); }
    /// allocateDevices(), but once for all the nodes that reach the same devices.
    AllocationResult allocate(const NodeInfo& node, std::uint64_t stepLimit) const;
};

/// What the scheduler says when the plugin's PreFilter has not run. Success on a release where the plugin is off.
Status deviceStateNotFound(const Release& release);

std::shared_ptr<ResourceClaim> withoutAllocation(const ResourceClaim& claim);

} // namespace schedlab
