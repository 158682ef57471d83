#pragma once

#include "core/framework/cluster.h"
#include "core/simulation/run.h"

namespace schedlab {

/// Makes an empty cluster what the run's was at its end.
void replayToEnd(const Run& run, Cluster& cluster);

/// The latest pod of this `namespace/name` in the run, placed by it or not; null when there is none.
PodPtr findPod(const Run& run, std::string_view key);

/// The nodes at the end of the run, by name: for choosing some to drain or to copy.
std::vector<NodePtr> finalNodes(const Run& run);

} // namespace schedlab
