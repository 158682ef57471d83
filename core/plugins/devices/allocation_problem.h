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
    /// Indexes into AllocationProblem::matchAttributes.
    std::vector<std::size_t> constraints;
};

struct ResolvedRequest {
    /// An index into AllocationProblem::claims.
    std::size_t claim = 0;
    std::vector<ResolvedChoice> choices;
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
    /// One for each constraint of each claim.
    std::vector<Symbol> matchAttributes;

    /// The classes that it names must exist.
    void addClaim(const ResourceClaimPtr& claim, const Cluster& cluster);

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
