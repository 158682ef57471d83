#pragma once

#include "core/simulation/controller.h"

namespace schedlab {

struct Scenario;

/// Turns workloads into pods at the start, and keeps them at their spec. Like a real controller it lags the scheduler:
/// it reacts to a change once every pod that is ready has been tried.
std::unique_ptr<Controller> makeWorkloadController(World& world, const Scenario& scenario,
                                                   std::span<const ObjectRef> written);

} // namespace schedlab
