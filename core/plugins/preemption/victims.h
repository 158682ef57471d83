#pragma once

#include "core/plugins/preemption/budget_index.h"
#include "core/plugins/preemption/trial.h"

namespace schedlab {

/// What evicting a node's victims costs by each of the rules that choose among nodes, in their order.
struct EvictionCost {
    static constexpr std::array<std::string_view, 5> rules{
        "fewest budget violations", "lowest top priority among the victims", "lowest sum of the victims' priorities",
        "fewest victims", "latest start of the top victim"};

    std::int64_t budgetViolations = 0;
    std::int64_t topPriority = 0;
    std::int64_t prioritySum = 0;
    std::int64_t victims = 0;
    std::int64_t topVictimsAge = 0;

    /// The most important victim comes first.
    void add(std::int32_t priority, Timestamp startTime) {
        if (victims++ == 0) {
            topPriority = priority;
            topVictimsAge = -startTime.time_since_epoch().count();
        }
        // Each priority is lifted by 2^31 to be positive, so in practice this picks the fewest victims.
        prioritySum += priority + (std::int64_t{1} << 31U);
    }
    std::array<std::int64_t, rules.size()> byRule() const {
        return {budgetViolations, topPriority, prioritySum, victims, topVictimsAge};
    }
    auto operator<=>(const EvictionCost&) const = default;
};

/// Finds one pod's victims, node after node.
class VictimSearch {
public:
    explicit VictimSearch(const PostFilterCycle& cycle);

    /// Evicts every pod of lower priority from a copy of the node, then puts back as many as still leave room,
    /// those under a budget first and then the most important. Fails where no eviction is enough.
    Status searchOn(NodeIndex node);
    /// Both are of the last search, which must have succeeded. Listing the pods takes longer than finding them.
    EvictionCost cost() const;
    PreemptionCandidate candidate() const;
    /// What searchOn() gives for a node without a pod of lower priority.
    static Status withoutVictims();

private:
    void findOverdrawnBudgets();
    bool overdrawsBudget(std::size_t pod) const { return !m_overdrawn.empty() && !m_overdrawn[pod].empty(); }
    template <typename Trial>
    Status findVictims(Trial& trial, const NodeInfo& node);

    const PostFilterCycle& m_cycle;
    ResidentIndex& m_residents;
    BudgetIndex& m_budgets;
    FilterTrial m_filterTrial;
    RoomTrial m_roomTrial;

    NodeIndex m_node = noNode;
    /// The node's pods of lower priority.
    std::span<const Resident> m_evictable;
    /// Positions in m_evictable, in order.
    std::vector<std::uint32_t> m_victims;
    /// For each of m_evictable, the budgets that it would overdraw if all the more important pods were evicted too.
    /// Empty in a cluster without budgets.
    std::vector<std::vector<ObjectRef>> m_overdrawn;
    /// A budget once for each of the node's pods that it covers. As a member, it keeps its memory.
    std::vector<const PodDisruptionBudget*> m_evictions;
};

} // namespace schedlab
