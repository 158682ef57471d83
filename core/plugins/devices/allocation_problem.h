#pragma once

#include "core/plugins/devices/device_index.h"

namespace schedlab {

/// A DeviceChoice with its class and its claim's constraints looked up.
struct ResolvedChoice {
    const ResourceClaim* claim = nullptr;
    const DeviceChoice* choice = nullptr;
    /// Those of the class come first.
    std::vector<const SelectorCache*> selectors;
    std::size_t classSelectors = 0;
    /// Indexes into AllocationProblem::constraints.
    std::vector<std::size_t> constraints;
    /// The choice's own, unless the release drops them.
    bool adminAccess = false;
    ResourceList capacity;

    /// The first taint of the device that the choice does not tolerate, or null.
    const Taint* blockingTaint(const PooledDevice& device) const {
        return device.taints.empty() ? nullptr : findBlockingTaint(device.taints, choice->tolerations);
    }
};

struct ResolvedRequest {
    /// An index into AllocationProblem::claims.
    std::size_t claim = 0;
    std::vector<ResolvedChoice> choices;
    /// The extended resource that its devices stand in for, if they do.
    Symbol standsFor;
};

/// What a choice's selectors say about a device, and the position of the first that does not match.
struct DeviceMatch {
    SelectorVerdict verdict = SelectorVerdict::Matches;
    std::size_t selector = 0;
};

/// All that a pod's unallocated claims ask for, worked out once for all nodes.
struct AllocationProblem {
    const DeviceIndex* index = nullptr;
    std::vector<ResourceClaimPtr> claims;
    std::vector<ResolvedRequest> requests;
    /// Those of all the claims.
    std::vector<const DeviceConstraint*> constraints;

    /// The classes that it names must exist.
    void addClaim(const ResourceClaimPtr& claim, const Cluster& cluster);
    /// False where a device plugin serves the resource that the request stands for.
    bool isNeeded(const ResolvedRequest& request, const NodeInfo& node) const;

    DeviceMatch match(const ResolvedChoice& choice, const PooledDevice& device) const {
        for (std::size_t position = 0; position < choice.selectors.size(); ++position)
            if (const auto verdict = index->verdict(*choice.selectors[position], device);
                verdict != SelectorVerdict::Matches)
                return {verdict, position};
        return {};
    }
    /// The scheduler's message for a match that Fails.
    std::string selectorError(const ResolvedChoice& choice, const PooledDevice& device) const;
};

} // namespace schedlab
