#pragma once

#include "core/simulation/inputs.h"

namespace schedlab {

/// A warning for each applied workload that meets one from a snapshot. That lacks env, args and probes, so whether the
/// template changes cannot be told.
Diagnostics findPrunedTargets(const Inputs& inputs);

} // namespace schedlab
