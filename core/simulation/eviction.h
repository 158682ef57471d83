// The eviction API.
#pragma once

#include "core/framework/world.h"

namespace schedlab {

/// Deletes the pod unless a budget forbids it, and takes the disruption from that budget. Returns the budgets that
/// refuse: none when the pod is evicted, and several when more than one selects it, which no retry mends.
std::vector<ObjectRef> evictPod(World& world, PodIndex index);

/// The two sorts of pod that a drain leaves alone.
bool isDaemonPod(const Pod& pod);
bool isStaticPod(const Pod& pod);

} // namespace schedlab
