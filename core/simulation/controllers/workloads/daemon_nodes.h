#pragma once

#include "core/framework/pod_info.h"

#include <set>
#include <unordered_map>

namespace schedlab {

/// What a DaemonSet's controller knows of each node, so that a sync looks only at those that have changed.
struct DaemonNodes {
    using Names = std::set<Symbol, Symbol::ByText>;
    /// What one node adds to the counts of a rollout, or all nodes together.
    struct Counts {
        /// It suits the DaemonSet.
        std::int32_t desired = 0;
        /// It uses up one of maxUnavailable, or of maxSurge.
        std::int32_t inProgress = 0;
        std::int32_t available = 0;
    };
    struct State {
        /// Those on it or pinned to it, oldest first. Some may have gone.
        std::vector<PodIndex> pods;
        Counts counts;
    };

    std::unordered_map<Symbol, State> byName;
    Counts total;
    Names changed;
    /// Those that have only an old pod, which is available: they wait for their turn in the rollout.
    Names waiting;
    /// The same, but no new pod may be made there.
    Names closed;

    /// The pod is new, or has changed.
    void note(PodIndex index, const Pod& pod);
};

} // namespace schedlab
