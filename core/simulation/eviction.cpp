#include "core/simulation/eviction.h"

#include "core/api/policy.h"
#include "core/framework/selector_index.h"
#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/outcome.h"

namespace schedlab {
namespace {

class BudgetsByPod final : public ClusterIndex {
public:
    explicit BudgetsByPod(const Cluster& cluster) : m_cluster(cluster) {}

    std::vector<ObjectRef> of(const Pod& pod) {
        if (std::exchange(m_isStale, false)) {
            m_index = {};
            for (const PodDisruptionBudget* budget : m_cluster.all<PodDisruptionBudget>())
                if (budget->selector)
                    m_index.add(budget->meta.ns, *budget->selector, budget->ref());
        }
        std::vector<ObjectRef> budgets;
        m_index.forEachMatch(pod.meta, [&](const ObjectRef& budget) { budgets.push_back(budget); });
        std::ranges::sort(budgets, Symbol::ByText{}, &ObjectRef::name);
        return budgets;
    }

    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override {
        const auto* was = objectCast<PodDisruptionBudget>(before.get());
        const auto* now = objectCast<PodDisruptionBudget>(after.get());
        m_isStale |= was && now ? was->selector != now->selector : was || now;
    }

private:
    const Cluster& m_cluster;
    SelectorIndex<ObjectRef> m_index;
    bool m_isStale = true;
};

/// No budget is asked about a pod that is not running.
bool isBelowBudgets(const PodRecord& record) {
    return record.stage != PodStage::Bound || record.info->isTerminating() || hasYetToStart(*record.info->pod);
}

bool letsUnreadyPodsGo(const PodDisruptionBudget& budget) {
    return budget.alwaysEvictsUnhealthy ||
           (budget.health && budget.health->desired > 0 && budget.health->current >= budget.health->desired);
}

} // namespace

std::vector<ObjectRef> evictPod(World& world, PodIndex index) {
    const Cluster& cluster = world.cluster();
    const PodRecord& record = cluster.pod(index);
    if (!record.info)
        return {};
    std::vector<ObjectRef> budgets;
    if (!isBelowBudgets(record))
        budgets = cluster.index<BudgetsByPod>().of(*record.info->pod);
    if (budgets.size() > 1)
        return budgets;
    const auto budget = budgets.empty() ? nullptr : objectCast<PodDisruptionBudget>(cluster.find(budgets.front()));
    if (budget && (isReady(record) || !letsUnreadyPodsGo(*budget))) {
        if (budget->disruptionsAllowed.value_or(0) <= 0)
            return budgets;
        auto spent = std::make_shared<PodDisruptionBudget>(*budget);
        --*spent->disruptionsAllowed;
        world.put(std::move(spent));
    }
    disruptPod(world, index);
    return {};
}

bool isDaemonPod(const Pod& pod) {
    const OwnerReference* owner = pod.meta.controller();
    return owner && owner->kind.str() == "DaemonSet";
}

bool isStaticPod(const Pod& pod) {
    static const Symbol mirror("kubernetes.io/config.mirror");
    const OwnerReference* owner = pod.meta.controller();
    return pod.meta.annotations.contains(mirror) || (owner && owner->kind.str() == "Node");
}

} // namespace schedlab
