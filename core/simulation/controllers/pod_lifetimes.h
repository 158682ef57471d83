#pragma once

#include "core/simulation/controller.h"

namespace schedlab {

/// Ends the pods whose time is up: with success after `schedlab/runs-for`, with failure after activeDeadlineSeconds.
std::unique_ptr<Controller> makePodLifetimes(World& world);

} // namespace schedlab
