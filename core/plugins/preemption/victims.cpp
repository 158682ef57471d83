#include "core/plugins/preemption/victims.h"

namespace schedlab {
namespace {

bool isMoreImportant(const PodInfo* left, const PodInfo* right) {
    if (left->priority != right->priority)
        return left->priority > right->priority;
    return startTimeOf(*left->pod) < startTimeOf(*right->pod);
}

bool budgetCovers(const PodDisruptionBudget& budget, const Pod& pod) {
    // Here an empty selector covers nothing, although for the eviction API it covers everything.
    return budget.meta.ns == pod.meta.ns && !pod.meta.labels.empty() && budget.selector &&
           !budget.selector->requirements.empty() && budget.selector->matches(pod.meta.labels) &&
           std::ranges::count(budget.disruptedPods, pod.meta.name) == 0;
}

/// For each pod, the budgets that it would overdraw if all were evicted in this order.
std::vector<std::vector<ObjectRef>> overdrawnBudgets(std::span<const PodInfo* const> pods,
                                                     std::span<const PodDisruptionBudget* const> budgets) {
    std::vector<std::vector<ObjectRef>> overdrawn(pods.size());
    for (const PodDisruptionBudget* budget : budgets) {
        std::int32_t allowed = budget->disruptionsAllowed.value_or(0);
        for (std::size_t index = 0; index < pods.size(); ++index)
            if (budgetCovers(*budget, *pods[index]->pod) && --allowed < 0)
                overdrawn[index].push_back(budget->ref());
    }
    return overdrawn;
}

} // namespace

std::variant<PreemptionCandidate, Status> selectVictims(const PostFilterCycle& cycle, const NodeInfo& node,
                                                        std::span<const PodDisruptionBudget* const> budgets) {
    static const Reason noVictims("No preemption victims found for incoming pod");
    std::vector<const PodInfo*> lower;
    std::ranges::copy_if(node.pods, std::back_inserter(lower),
                         [&](const PodInfo* pod) { return pod->priority < cycle.state.podInfo().priority; });
    if (lower.empty())
        return Status::unresolvable(noVictims);

    NodeInfo trial = node;
    for (const PodInfo* pod : lower)
        trial.tryPod(*pod, -1);
    if (const Status status = cycle.runFilters(trial); !status.isSuccess())
        return status;

    std::ranges::stable_sort(lower, isMoreImportant);
    const auto overdrawn = overdrawnBudgets(lower, budgets);
    std::vector<bool> isVictim(lower.size());
    for (const bool underBudget : {true, false}) {
        for (std::size_t index = 0; index < lower.size(); ++index) {
            if (overdrawn[index].empty() == underBudget)
                continue;
            trial.tryPod(*lower[index], 1);
            isVictim[index] = !cycle.runFilters(trial).isSuccess();
            if (isVictim[index])
                trial.tryPod(*lower[index], -1);
        }
    }

    PreemptionCandidate candidate{.node = node.index};
    for (std::size_t index = 0; index < lower.size(); ++index) {
        (isVictim[index] ? candidate.victims : candidate.reprieved).push_back(lower[index]->pod);
        if (!isVictim[index])
            continue;
        candidate.victimIndexes.push_back(lower[index]->index);
        candidate.budgetViolations += overdrawn[index].empty() ? 0 : 1;
        for (const ObjectRef& budget : overdrawn[index])
            if (std::ranges::count(candidate.brokenBudgets, budget) == 0)
                candidate.brokenBudgets.push_back(budget);
    }
    if (candidate.victims.empty())
        return Status::error(fmt::format("expected at least one victim pod on node \"{}\"", node.name));
    return candidate;
}

} // namespace schedlab
