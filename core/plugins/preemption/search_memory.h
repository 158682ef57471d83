#pragma once

#include "core/plugins/preemption/victims.h"

namespace schedlab {

/// How the search for victims ended on each node for a series of replicas, kept until the node or its pods change.
class SearchMemory final : public ClusterIndex {
public:
    struct Result {
        Status status;
        /// Set on success.
        EvictionCost cost;
    };

    explicit SearchMemory(const Cluster& cluster) : m_cluster(cluster) {}

    /// Always searches in a cycle that belongs to no ReplicaSeries, as one that is inspected does not.
    Result searchOn(NodeIndex node, VictimSearch& search, const CycleState& state);

    void podChanged(const PodRecord& before, const PodRecord& after) override;
    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override;

private:
    struct Entry {
        std::uint32_t series = 0;
        std::uint32_t budgetChanges = 0;
        Result result;
    };

    void forget(NodeIndex node);

    const Cluster& m_cluster;
    /// Budgets decide who the victims are, but not whether there are any.
    std::uint32_t m_budgetChanges = 0;
    /// By NodeIndex.
    std::vector<Entry> m_entries;
};

} // namespace schedlab
