// A run at one moment of its clock, once all that happens then has happened.
#pragma once

#include "core/questions/common/section.h"
#include "core/simulation/inspector.h"

namespace schedlab {

/// How many of the run's changes, and how many of its cycles, have been made by then.
std::size_t changesUntil(const Run& run, Duration time);
std::size_t cyclesUntil(const Run& run, Duration time);

/// When each pod was made, by PodIndex. It may end early: the rest were made at 0.
std::vector<Duration> creationTimes(const Run& run);

/// Where the pod stands then and why; without a pod, how the cluster does. It gives away nothing that comes later.
Sections explainMoment(Inspector& inspector, Duration time, const std::optional<ObjectRef>& pod);

} // namespace schedlab
