// Which nodes an autoscaler could take away.
#pragma once

#include "core/simulation/run.h"

#include <stop_token>
#include <unordered_set>

namespace schedlab {

/// What keeps a node.
struct NodeHold {
    /// A stable word, such as `budget`; docs/pools.md lists them.
    std::string rule;
    /// One line without a full stop.
    std::string reason;
    /// Those that it names.
    std::vector<ObjectRef> objects;
};

struct NodeVerdict {
    Symbol node;
    Symbol pool;
    /// The largest share of its CPU, memory or GPUs that pods request, apart from DaemonSet and static pods.
    double use = 0;
    std::int32_t podsToMove = 0;
    /// None when it can go.
    std::optional<NodeHold> hold;
};

/// A verdict, by name, for each of `nodes` that is in one of `pools`, or in any if that is empty. Those without a hold
/// can all go together, with their pods moving to others of `nodes`. Incomplete when it is stopped.
std::vector<NodeVerdict> findRemovableNodes(const Run& run, const std::unordered_set<Symbol>& nodes,
                                            const std::vector<Symbol>& pools, const std::stop_token& stop = {});

} // namespace schedlab
