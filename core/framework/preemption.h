#pragma once

#include "core/framework/node_info.h"
#include "core/framework/status.h"

#include <optional>
#include <string>
#include <vector>

namespace schedlab {

/// A node on which evicting pods would let the pod in.
struct PreemptionCandidate {
    NodeIndex node = noNode;
    /// Most important first.
    std::vector<PodPtr> victims;
    std::vector<PodIndex> victimIndexes;
    /// Pods of lower priority that can stay.
    std::vector<PodPtr> reprieved;
    /// How many victims break a PodDisruptionBudget, and the budgets that they break.
    int budgetViolations = 0;
    std::vector<ObjectRef> brokenBudgets;
    /// The rule at which it lost, such as "fewest budget violations"; empty for the chosen node.
    std::string lostAt;
};

/// How preemption went about one pod.
struct Preemption {
    /// The chosen one first.
    std::vector<PreemptionCandidate> candidates;
    /// The rule that left one node, or "the only candidate", or "a tie".
    std::string decidingRule;
    /// The nodes that were tried in vain, with why the pod fails there even without the lower-priority pods.
    std::vector<std::pair<NodeIndex, Status>> rejected;
    /// Where a large cluster has more, the search starts at a random one and stops early.
    int possibleNodes = 0;
};

} // namespace schedlab
