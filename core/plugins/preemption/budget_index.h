#pragma once

#include "core/api/policy.h"
#include "core/framework/cluster.h"
#include "core/framework/selector_index.h"

namespace schedlab {

/// Finds the PodDisruptionBudgets that preemption holds against a pod.
class BudgetIndex final : public ClusterIndex {
public:
    explicit BudgetIndex(const Cluster& cluster) : m_cluster(cluster) {}

    bool empty() { return names().empty(); }
    template <typename Visit>
    void forEachCovering(const ObjectMeta& pod, Visit visit) {
        names().forEachMatch(pod, [&](Symbol name) { visit(*m_cluster.find<PodDisruptionBudget>(pod.ns, name)); });
    }

    /// A budget's status changes with every pod that it covers, and that leaves the index as it is.
    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override {
        const auto* old = objectCast<PodDisruptionBudget>(before.get());
        const auto* now = objectCast<PodDisruptionBudget>(after.get());
        if (old && now ? old->selector != now->selector : old || now)
            m_names.reset();
    }

private:
    const SelectorIndex<Symbol>& names() {
        if (m_names)
            return *m_names;
        m_names.emplace();
        // Here an empty selector covers nothing, although for the eviction API it covers everything.
        for (const PodDisruptionBudget* budget : m_cluster.all<PodDisruptionBudget>())
            if (budget->selector && !budget->selector->requirements.empty())
                m_names->add(budget->meta.ns, *budget->selector, budget->meta.name);
        return *m_names;
    }

    const Cluster& m_cluster;
    std::optional<SelectorIndex<Symbol>> m_names;
};

} // namespace schedlab
