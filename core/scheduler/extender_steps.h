#pragma once

#include "core/scheduler/cycle_detail.h"
#include "core/scheduler/scheduling_cycle.h"

namespace schedlab {

/// Adds the calls of a cycle that has been run again to its detail, and says at each extender's steps how they went.
void addExtenderCalls(CycleDetail& detail, const Framework& framework, const SchedulingCycle& decision);

} // namespace schedlab
