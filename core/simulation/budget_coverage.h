#pragma once

#include "core/simulation/controllers/workloads/ownership.h"

namespace schedlab {

/// Which PodDisruptionBudgets select which pods, as the eviction API and the disruption controller see it.
class BudgetCoverage final : public ClusterIndex {
public:
    /// What one budget's selector matches.
    struct Tally {
        std::int32_t pods = 0;
        std::int32_t healthy = 0;
        ObjectRefMap<std::int32_t> podsByOwner;
    };

    explicit BudgetCoverage(const Cluster& cluster) : m_cluster(cluster) {}

    /// By name.
    std::vector<ObjectRef> budgetsOf(const Pod& pod);
    /// Good until the cluster changes.
    const Tally& tallyOf(const ObjectRef& budget);

    void podChanged(const PodRecord& before, const PodRecord& after) override;
    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override;

private:
    const SelectorIndex<ObjectRef>& selectors();
    void count(const PodRecord& pod, int sign);

    const Cluster& m_cluster;
    /// Both are made on first use after a selector has changed.
    std::optional<SelectorIndex<ObjectRef>> m_selectors;
    std::optional<ObjectRefMap<Tally>> m_tallies;
};

} // namespace schedlab
