#pragma once

#include "core/api/policy.h"
#include "core/framework/post_filter_cycle.h"

#include <variant>

namespace schedlab {

/// Evicts every pod of lower priority from a copy of the node, then puts back as many as still leave room,
/// those under a budget first and then the most important. Gives the status where no eviction is enough.
std::variant<PreemptionCandidate, Status> selectVictims(const PostFilterCycle& cycle, const NodeInfo& node,
                                                        std::span<const PodDisruptionBudget* const> budgets);

/// A pod that has not started counts as starting now, after all the others.
inline Timestamp startTimeOf(const Pod& pod) {
    return pod.status.startTime.value_or(Timestamp::max());
}

} // namespace schedlab
