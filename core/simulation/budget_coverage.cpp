#include "core/simulation/budget_coverage.h"

#include "core/api/policy.h"
#include "core/simulation/outcome.h"

namespace schedlab {

const SelectorIndex<ObjectRef>& BudgetCoverage::selectors() {
    if (!m_selectors) {
        m_selectors.emplace();
        for (const PodDisruptionBudget* budget : m_cluster.all<PodDisruptionBudget>())
            if (budget->selector)
                m_selectors->add(budget->meta.ns, *budget->selector, budget->ref());
    }
    return *m_selectors;
}

std::vector<ObjectRef> BudgetCoverage::budgetsOf(const Pod& pod) {
    std::vector<ObjectRef> budgets;
    selectors().forEachMatch(pod.meta, [&](const ObjectRef& budget) { budgets.push_back(budget); });
    std::ranges::sort(budgets, Symbol::ByText{}, &ObjectRef::name);
    return budgets;
}

const BudgetCoverage::Tally& BudgetCoverage::tallyOf(const ObjectRef& budget) {
    if (!m_tallies) {
        m_tallies.emplace();
        for (const PodRecord& pod : m_cluster.pods())
            count(pod, +1);
    }
    return (*m_tallies)[budget];
}

void BudgetCoverage::count(const PodRecord& pod, int sign) {
    if (!pod.info)
        return;
    selectors().forEachMatch(pod.info->pod->meta, [&](const ObjectRef& budget) {
        Tally& tally = (*m_tallies)[budget];
        tally.pods += sign;
        tally.healthy += isReady(pod) ? sign : 0;
        if (const auto owner = ownerOf(pod.info->pod->meta)) {
            tally.podsByOwner[*owner] += sign;
            if (tally.podsByOwner[*owner] == 0)
                tally.podsByOwner.erase(*owner);
        }
    });
}

void BudgetCoverage::podChanged(const PodRecord& before, const PodRecord& after) {
    if (!m_tallies || (before.info == after.info && isReady(before) == isReady(after)))
        return;
    count(before, -1);
    count(after, +1);
}

void BudgetCoverage::objectChanged(const ObjectPtr& before, const ObjectPtr& after) {
    const auto* was = objectCast<PodDisruptionBudget>(before.get());
    const auto* now = objectCast<PodDisruptionBudget>(after.get());
    if (was && now ? was->selector != now->selector : was || now) {
        m_selectors.reset();
        m_tallies.reset();
    }
}

} // namespace schedlab
