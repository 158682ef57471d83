#pragma once

#include "core/questions/common/section.h"
#include "core/simulation/run.h"

#include <stop_token>

namespace schedlab {

struct Pool;

struct Capacity {
    /// How many more copies fit at the end of the run, without evicting anything.
    std::int64_t copies = 0;
    /// The count stopped at the most pods that a cluster supports.
    bool isCapped = false;
    /// Most first.
    std::vector<std::pair<Symbol, std::int64_t>> copiesByNode;
    /// The scheduler's message for the first copy that does not fit.
    std::string limit;
    Sections sections;
};
/// With a pool, the copies keep to its nodes.
std::optional<Capacity> findCapacity(const Run& run, const Pod& pod, const std::stop_token& stop = {},
                                     const Pool* pool = nullptr);
/// A pod itself; for a workload its newest pod, or else one from its template. Null if the API server refuses that.
PodPtr podToCopy(const Run& run, const ObjectPtr& target, const std::stop_token& stop = {});

struct NodesNeeded {
    /// The fewest new nodes that place all the pending pods which such nodes can take.
    std::int64_t nodes = 0;
    std::vector<std::string> placedPods;
    std::vector<std::string> stillPending;
    Sections sections;
};
/// The node or the pool must exist at the end of the run. Nothing when it is stopped.
std::optional<NodesNeeded> findNodesNeeded(const RunPtr& run, Symbol like, const std::stop_token& stop = {});
std::optional<NodesNeeded> findNodesNeededInPool(const RunPtr& run, Symbol pool, const std::stop_token& stop = {});

} // namespace schedlab
