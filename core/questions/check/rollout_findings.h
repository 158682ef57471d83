#pragma once

#include "core/questions/check/finding.h"

namespace schedlab {

/// No node suits it, so it lacks no pod and yet has none.
bool isDaemonSetOnNoNode(const WorkloadStatus& status);

/// The changes that the API server refuses, and the workloads that lack or lose pods or cannot finish their rollout at
/// the end of the run. `before` is the run without the change, or null when there is no change.
std::vector<Finding> findRolloutTrouble(const RunPtr& run, const Run* before);

} // namespace schedlab
