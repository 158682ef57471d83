#pragma once

#include "core/questions/common/section.h"
#include "core/simulation/run.h"

#include <stop_token>

namespace schedlab {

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
std::optional<Capacity> findCapacity(const Run& run, const Pod& pod, const std::stop_token& stop = {});

struct NodesNeeded {
    /// The fewest new nodes that place all the pending pods which such nodes can take.
    std::int64_t nodes = 0;
    std::vector<std::string> placedPods;
    std::vector<std::string> stillPending;
    Sections sections;
};
/// `like` must name a node that exists at the end of the run; nothing otherwise.
std::optional<NodesNeeded> findNodesNeeded(const RunPtr& run, Symbol like, const std::stop_token& stop = {});

} // namespace schedlab
