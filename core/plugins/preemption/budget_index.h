#pragma once

#include "core/api/policy.h"
#include "core/framework/cluster.h"
#include "core/framework/selector_index.h"

namespace schedlab {

/// Finds the PodDisruptionBudgets that preemption holds against a pod.
class BudgetIndex final : public ClusterIndex {
public:
    explicit BudgetIndex(const Cluster& cluster) : m_cluster(cluster) {}

    bool empty();
    /// Each is the place of a budget as it is now. Valid until the cluster changes.
    using Covering = std::vector<const PodDisruptionBudget* const*>;
    const Covering& covering(const PodInfo& pod);

    void podChanged(const PodRecord& before, const PodRecord& after) override;
    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override;

private:
    void rebuildIfStale();

    const Cluster& m_cluster;
    bool m_isStale = true;
    /// By namespace and name.
    std::unordered_map<std::uint64_t, const PodDisruptionBudget*> m_budgets;
    SelectorIndex<const PodDisruptionBudget* const*> m_selectors;
    /// By PodIndex, for the pods that were asked about.
    std::vector<std::optional<Covering>> m_covering;
};

} // namespace schedlab
