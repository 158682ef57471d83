#pragma once

#include "core/explain/what_if.h"
#include "core/framework/cluster.h"

namespace schedlab {

/// Makes an empty cluster what the run's was at its end.
void replayToEnd(const Run& run, Cluster& cluster);

/// The run's inputs, with these objects created once it has come to rest.
Inputs withLateArrivals(const Run& run, std::vector<ObjectPtr> objects);

/// Turns pods among the inputs' objects into pending ones, and frees the devices that only they held.
/// Every other pending pod is gated, so that none takes their room.
void takeOffTheirNodes(Inputs& inputs, const std::vector<ObjectRef>& pods);

} // namespace schedlab
