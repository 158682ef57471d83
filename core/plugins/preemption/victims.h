#pragma once

#include "core/api/policy.h"
#include "core/framework/post_filter_cycle.h"
#include "core/plugins/topology/selector_table.h"

#include <variant>

namespace schedlab {

class LowestPriorityIndex;

/// Finds one pod's victims, node after node.
class VictimSearch {
public:
    explicit VictimSearch(const PostFilterCycle& cycle);

    /// Evicts every pod of lower priority from a copy of the node, then puts back as many as still leave room,
    /// those under a budget first and then the most important. Gives the status where no eviction is enough.
    std::variant<PreemptionCandidate, Status> on(const NodeInfo& node);

private:
    /// A pod of lower priority.
    struct Evictable {
        const PodInfo* info;
        Timestamp startTime;
        /// The budgets that it would overdraw, if all the more important pods were evicted too.
        std::vector<ObjectRef> overdrawn;
        bool isVictim = false;
    };

    void findOverdrawnBudgets();
    void reprieve();
    PreemptionCandidate makeCandidate() const;

    const PostFilterCycle& m_cycle;
    const LowestPriorityIndex& m_lowestPriorities;
    /// By namespace; made when the first node needs it.
    std::optional<std::unordered_map<Symbol, SelectorTable<const PodDisruptionBudget>>> m_budgets;
    /// Both are of the node in hand. As members they keep their memory from one node to the next.
    NodeInfo m_trial;
    std::vector<Evictable> m_evictable;
};

/// A pod that has not started counts as starting now, after all the others.
inline Timestamp startTimeOf(const Pod& pod) {
    return pod.status.startTime.value_or(Timestamp::max());
}

} // namespace schedlab
