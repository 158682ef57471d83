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

/// The run's inputs, with these objects created once it has come to rest.
Inputs withLateArrivals(const Run& run, std::vector<ObjectPtr> objects);

/// Turns pods among the inputs' objects into pending ones, and frees the devices that only they held.
/// Every other pending pod is gated, so that none takes their room.
void takeOffTheirNodes(Inputs& inputs, const std::vector<ObjectRef>& pods);

} // namespace schedlab
