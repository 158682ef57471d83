#pragma once

#include "core/scheduler/replica_memory.h"

namespace schedlab {

class NodeColumns;

/// Filters stretches of all the cluster's nodes for one cycle that nobody inspects. It asks the plugins only what the
/// columns and the ReplicaMemory cannot tell.
class BatchFilter {
public:
    BatchFilter(const Framework& framework, const FilterChain& filters, CycleState& state,
                std::span<const Status> preFilterStatuses);

    /// The results for `count` of NodeColumns::nodes() from `first`. It may be empty when they all pass.
    std::vector<FilterResult> run(std::size_t first, std::size_t count);

private:
    /// Null when it would not pay. The memory is asked only once the columns are not enough.
    ReplicaMemory::Series* series();
    std::vector<FilterResult> runEveryFilter(NodeList nodes);

    const Framework& m_framework;
    const FilterChain& m_filters;
    CycleState& m_state;
    std::span<const Status> m_preFilterStatuses;
    NodeColumns& m_columns;
    Resources m_room;
    FilterChain m_onPlainNodes;
    std::optional<ReplicaMemory::Recall> m_recall;
};

} // namespace schedlab
