#include "core/simulation/eviction.h"

#include "core/api/policy.h"
#include "core/simulation/budget_coverage.h"
#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/outcome.h"

namespace schedlab {
namespace {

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
        budgets = cluster.index<BudgetCoverage>().budgetsOf(*record.info->pod);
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
    static const Symbol daemonSet("DaemonSet");
    const OwnerReference* owner = pod.meta.controller();
    return owner && owner->kind == daemonSet;
}

bool isStaticPod(const Pod& pod) {
    static const Symbol mirror("kubernetes.io/config.mirror");
    static const Symbol node("Node");
    const OwnerReference* owner = pod.meta.controller();
    return pod.meta.annotations.contains(mirror) || (owner && owner->kind == node);
}

} // namespace schedlab
