#include "core/plugins/preemption/victims.h"

#include <limits>

namespace schedlab {

/// The lowest priority on each node, so that a pod that outranks nobody need not look at every pod.
class LowestPriorityIndex final : public ClusterIndex {
public:
    explicit LowestPriorityIndex(const Cluster& cluster) : m_cluster(cluster) {
        for (NodeIndex node = 0; node < static_cast<NodeIndex>(cluster.nodeSlots()); ++node)
            refresh(node);
    }

    void podChanged(const PodRecord& before, const PodRecord& after) override {
        if (before.node != after.node || before.info != after.info) {
            refresh(before.node);
            refresh(after.node);
        }
    }

    bool hasPodBelow(NodeIndex node, std::int32_t priority) const {
        const auto slot = static_cast<std::size_t>(node);
        return slot < m_lowest.size() && m_lowest[slot] < priority;
    }

private:
    static constexpr std::int32_t noPods = std::numeric_limits<std::int32_t>::max();

    void refresh(NodeIndex node) {
        if (node == noNode)
            return;
        m_lowest.resize(m_cluster.nodeSlots(), noPods);
        std::int32_t& lowest = m_lowest[static_cast<std::size_t>(node)] = noPods;
        for (const PodInfo* pod : m_cluster.node(node).pods)
            lowest = std::min(lowest, pod->priority);
    }

    const Cluster& m_cluster;
    std::vector<std::int32_t> m_lowest;
};

VictimSearch::VictimSearch(const PostFilterCycle& cycle)
    : m_cycle(cycle), m_lowestPriorities(cycle.state.cluster().index<LowestPriorityIndex>()) {}

std::variant<PreemptionCandidate, Status> VictimSearch::on(const NodeInfo& node) {
    static const Reason noVictims("No preemption victims found for incoming pod");
    const std::int32_t priority = m_cycle.state.podInfo().priority;
    if (!m_lowestPriorities.hasPodBelow(node.index, priority))
        return Status::unresolvable(noVictims);

    m_trial = node;
    m_evictable.clear();
    for (const PodInfo* pod : node.pods)
        if (pod->priority < priority)
            m_evictable.push_back({pod, startTimeOf(*pod->pod)});
    for (const Evictable& pod : m_evictable)
        m_trial.tryPod(*pod.info, -1);
    if (const Status status = m_cycle.runFilters(m_trial); !status.isSuccess())
        return status;

    const auto importance = [](const Evictable& pod) {
        return std::tuple(-std::int64_t{pod.info->priority}, pod.startTime, pod.info->index);
    };
    if (!std::ranges::is_sorted(m_evictable, {}, importance))
        std::ranges::sort(m_evictable, {}, importance);
    findOverdrawnBudgets();
    reprieve();
    if (std::ranges::none_of(m_evictable, &Evictable::isVictim))
        return Status::error(fmt::format("expected at least one victim pod on node \"{}\"", node.name));
    return makeCandidate();
}

void VictimSearch::findOverdrawnBudgets() {
    if (!m_budgets) {
        m_budgets.emplace();
        // Here an empty selector covers nothing, although for the eviction API it covers everything.
        for (const PodDisruptionBudget* budget : m_cycle.state.cluster().all<PodDisruptionBudget>())
            if (budget->selector && !budget->selector->requirements.empty())
                (*m_budgets)[budget->meta.ns].add(*budget->selector, budget);
    }
    if (m_budgets->empty())
        return;
    std::unordered_map<const PodDisruptionBudget*, std::int32_t> evictions;
    for (Evictable& evictable : m_evictable) {
        const ObjectMeta& pod = evictable.info->pod->meta;
        (*m_budgets)[pod.ns].forEachCandidate(pod.labels, [&](const PodDisruptionBudget& budget) {
            const bool covers = !pod.labels.empty() && budget.selector->matches(pod.labels) &&
                                std::ranges::count(budget.disruptedPods, pod.name) == 0;
            if (covers && ++evictions[&budget] > budget.disruptionsAllowed.value_or(0))
                evictable.overdrawn.push_back(budget.ref());
        });
    }
}

void VictimSearch::reprieve() {
    for (const bool underBudget : {true, false}) {
        for (Evictable& pod : m_evictable) {
            if (pod.overdrawn.empty() == underBudget)
                continue;
            m_trial.tryPod(*pod.info, 1);
            pod.isVictim = !m_cycle.runFilters(m_trial).isSuccess();
            if (pod.isVictim)
                m_trial.tryPod(*pod.info, -1);
        }
    }
}

PreemptionCandidate VictimSearch::makeCandidate() const {
    PreemptionCandidate candidate{.node = m_trial.index};
    const auto victims = static_cast<std::size_t>(std::ranges::count(m_evictable, true, &Evictable::isVictim));
    candidate.victims.reserve(victims);
    candidate.victimIndexes.reserve(victims);
    candidate.reprieved.reserve(m_evictable.size() - victims);
    for (const Evictable& pod : m_evictable) {
        (pod.isVictim ? candidate.victims : candidate.reprieved).push_back(pod.info->pod);
        if (!pod.isVictim)
            continue;
        candidate.victimIndexes.push_back(pod.info->index);
        candidate.budgetViolations += pod.overdrawn.empty() ? 0 : 1;
        for (const ObjectRef& budget : pod.overdrawn)
            if (std::ranges::count(candidate.brokenBudgets, budget) == 0)
                candidate.brokenBudgets.push_back(budget);
    }
    return candidate;
}

} // namespace schedlab
