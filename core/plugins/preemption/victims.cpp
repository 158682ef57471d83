#include "core/plugins/preemption/victims.h"

namespace schedlab {

VictimSearch::VictimSearch(const PostFilterCycle& cycle)
    : m_cycle(cycle),
      m_residents(cycle.state.cluster().index<ResidentIndex>()),
      m_budgets(cycle.state.cluster().index<BudgetIndex>()),
      m_filterTrial(cycle),
      m_roomTrial(cycle) {}

Status VictimSearch::withoutVictims() {
    static const Reason noVictims("No preemption victims found for incoming pod");
    return Status::unresolvable(noVictims);
}

Status VictimSearch::searchOn(NodeIndex node) {
    m_node = node;
    m_evictable = m_residents.below(m_cycle.state.podInfo().priority, node);
    if (m_evictable.empty())
        return withoutVictims();
    const NodeInfo& info = m_cycle.state.cluster().node(node);
    return m_cycle.roomNeeded ? findVictims(m_roomTrial, info) : findVictims(m_filterTrial, info);
}

template <typename Trial>
Status VictimSearch::findVictims(Trial& trial, const NodeInfo& node) {
    if (const Status status = trial.start(node, m_evictable); !status.isSuccess())
        return status;
    findOverdrawnBudgets();
    m_victims.clear();
    const auto reprieveAll = [&](bool underBudget) {
        for (std::uint32_t pod = 0; pod < m_evictable.size(); ++pod)
            if (overdrawsBudget(pod) == underBudget && !trial.reprieve(m_evictable[pod]))
                m_victims.push_back(pod);
    };
    if (!m_overdrawn.empty())
        reprieveAll(true);
    reprieveAll(false);
    if (!m_overdrawn.empty())
        std::ranges::sort(m_victims);
    if (m_victims.empty())
        return Status::error(fmt::format("expected at least one victim pod on node \"{}\"", node.name));
    return Status::success();
}

void VictimSearch::findOverdrawnBudgets() {
    if (m_budgets.empty())
        return;
    m_overdrawn.assign(m_evictable.size(), {});
    m_evictions.clear();
    for (std::size_t position = 0; position < m_evictable.size(); ++position) {
        const PodInfo& pod = *m_evictable[position].info;
        for (const PodDisruptionBudget* const* place : m_budgets.covering(pod)) {
            const PodDisruptionBudget* budget = *place;
            if (std::ranges::count(budget->disruptedPods, pod.pod->meta.name) > 0)
                continue;
            m_evictions.push_back(budget);
            if (std::ranges::count(m_evictions, budget) > budget->disruptionsAllowed.value_or(0))
                m_overdrawn[position].push_back(budget->ref());
        }
    }
}

EvictionCost VictimSearch::cost() const {
    EvictionCost cost;
    for (const std::uint32_t pod : m_victims) {
        cost.add(m_evictable[pod].priority, m_evictable[pod].startTime);
        cost.budgetViolations += overdrawsBudget(pod) ? 1 : 0;
    }
    return cost;
}

PreemptionCandidate VictimSearch::candidate() const {
    PreemptionCandidate candidate{.node = m_node};
    for (std::uint32_t position = 0; position < m_evictable.size(); ++position) {
        const PodInfo& pod = *m_evictable[position].info;
        if (!std::ranges::binary_search(m_victims, position)) {
            candidate.reprieved.push_back(pod.pod);
            continue;
        }
        candidate.victims.push_back(pod.pod);
        candidate.victimIndexes.push_back(pod.index);
        if (!overdrawsBudget(position))
            continue;
        ++candidate.budgetViolations;
        for (const ObjectRef& budget : m_overdrawn[position])
            if (std::ranges::count(candidate.brokenBudgets, budget) == 0)
                candidate.brokenBudgets.push_back(budget);
    }
    return candidate;
}

} // namespace schedlab
