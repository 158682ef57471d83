// Replacing the nodes of a pool in turn, as its provider does for an upgrade.
#pragma once

#include "core/simulation/pools/pools.h"
#include "core/simulation/run.h"
#include "core/simulation/workload_status.h"

#include <stop_token>

namespace schedlab {

/// Their sum is replaced at once, and must be 1 or more.
struct UpgradePace {
    /// Of these nodes, the replacement comes up before the drain.
    int maxSurge = 1;
    /// Of these, it comes after the node has gone.
    int maxUnavailable = 0;
};

/// The ready pods of a workload that loses some on the way.
struct ReadyReplicas {
    WorkloadRef workload;
    std::int64_t before = 0;
    std::int64_t fewest = 0;
    std::int64_t after = 0;
    /// The node that lost the pod which brought it to its fewest.
    Symbol fewestAt;
};

struct Upgrade {
    /// The old nodes that have gone, in order.
    std::vector<Symbol> replaced;
    /// Empty when it completes.
    Symbol stalledOn;
    /// The pods that do not leave that node.
    std::vector<DrainEntry> blockers;
    /// Those that keep the smallest share first. DaemonSets and static pods are left out.
    std::vector<ReadyReplicas> workloads;
    /// The branch in which it was played.
    RunPtr run;
};

/// Goes through the nodes by name, once the run has come to rest. Each gets a copy in its own zone, under a new name.
/// Nothing when it is stopped.
std::optional<Upgrade> playUpgrade(const Run& run, const Pool& pool, UpgradePace pace,
                                   const std::stop_token& stop = {});

} // namespace schedlab
