#pragma once

#include "core/simulation/controller.h"

namespace schedlab {

/// Carries out the Scenario's timed events.
std::unique_ptr<Controller> makeEventPlayer(World& world, const Inputs& inputs);

} // namespace schedlab
