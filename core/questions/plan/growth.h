// Which new nodes the pending pods need.
#pragma once

#include "core/simulation/pools/node_offer.h"
#include "core/simulation/run.h"
#include "core/simulation/workload_status.h"

#include <stop_token>

namespace schedlab {

struct GrowthRules {
    /// The pools that may grow; empty for all.
    std::vector<Symbol> pools;
    /// In place of any pool: exact copies of this node, which must exist at the end of the run.
    Symbol copiesOf;
};

struct PlannedNode {
    Symbol pool;
    NodePtr node;
    /// The pods fit without it, but the scheduler spreads them so that some are left if all nodes come at once.
    bool isSpare = false;
};

/// A workload that has pods pending whatever is added.
struct UnplacedWorkload {
    WorkloadRef workload;
    /// As `namespace/name`.
    std::vector<std::string> pods;
    /// Whole sentences.
    std::string reason;
};

struct Growth {
    std::vector<PlannedNode> nodes;
    /// Of the pods that were pending, those that get a node: `namespace/name`, sorted.
    std::vector<std::string> placedPods;
    std::vector<UnplacedWorkload> stillPending;
    /// The branch in which the nodes have come, or the run itself if none is needed.
    RunPtr run;
};

/// Packs the pending pods onto new nodes, lets those join in a branch, and goes on with the pods that wait then, such
/// as the next of a StatefulSet. Nothing when it is stopped.
std::optional<Growth> findGrowth(const RunPtr& run, const GrowthRules& rules, const std::stop_token& stop = {});

} // namespace schedlab
