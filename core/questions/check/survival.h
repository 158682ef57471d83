// Whether the workloads get their pods back when a node or a zone is deleted.
#pragma once

#include "core/questions/check/finding.h"

#include <stop_token>

namespace schedlab {

enum class FailureDomain { Node, Zone };

/// "node", "zone".
std::string_view toString(FailureDomain domain);

struct Survival {
    /// How many nodes or zones were deleted in turn.
    std::int64_t losses = 0;
    /// Of those, the ones that were played with the controllers and preemption. That is all of them unless the cluster
    /// is large: for the others, the pods were only placed again by the scheduler's plugins.
    std::int64_t played = 0;
    std::vector<Finding> findings;
};

/// Deletes each in turn at the end of the run, and adds no node. DaemonSet and static pods are not missed. `before` is
/// the run without the change, or null when there is no change. Incomplete when it is stopped.
Survival checkSurvival(const Run& run, const Run* before, FailureDomain domain, const std::stop_token& stop = {});

} // namespace schedlab
