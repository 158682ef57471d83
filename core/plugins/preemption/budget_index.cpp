#include "core/plugins/preemption/budget_index.h"

#include <utility>

namespace schedlab {

bool BudgetIndex::empty() {
    rebuildIfStale();
    return m_selectors.empty();
}

const BudgetIndex::Covering& BudgetIndex::covering(const PodInfo& pod) {
    rebuildIfStale();
    m_covering.resize(m_cluster.pods().size());
    std::optional<Covering>& found = m_covering[static_cast<std::size_t>(pod.index)];
    if (!found) {
        found.emplace();
        if (!pod.pod->meta.labels.empty())
            m_selectors.forEachMatch(pod.pod->meta, [&found](const auto* budget) { found->push_back(budget); });
    }
    return *found;
}

void BudgetIndex::podChanged(const PodRecord& before, const PodRecord& after) {
    if (before.info && before.info != after.info && before.info->index < std::ssize(m_covering))
        m_covering[static_cast<std::size_t>(before.info->index)].reset();
}

void BudgetIndex::objectChanged(const ObjectPtr& before, const ObjectPtr& after) {
    const auto* old = objectCast<PodDisruptionBudget>(before.get());
    const auto* now = objectCast<PodDisruptionBudget>(after.get());
    // A budget's status changes with every pod that it covers, which must not cost a rebuild.
    if (old && now && old->selector == now->selector)
        m_budgets[pairKey(now->meta.ns, now->meta.name)] = now;
    else if (old || now)
        m_isStale = true;
}

void BudgetIndex::rebuildIfStale() {
    if (!std::exchange(m_isStale, false))
        return;
    m_budgets.clear();
    m_selectors = {};
    m_covering.clear();
    for (const PodDisruptionBudget* budget : m_cluster.all<PodDisruptionBudget>()) {
        const auto& place = m_budgets[pairKey(budget->meta.ns, budget->meta.name)] = budget;
        // Here an empty selector covers nothing, although for the eviction API it covers everything.
        if (budget->selector && !budget->selector->requirements.empty())
            m_selectors.add(budget->meta.ns, *budget->selector, &place);
    }
}

} // namespace schedlab
