#pragma once

#include "core/simulation/controller.h"

namespace schedlab {

/// Ends the pods whose time is up: with success after `schedlab/runs-for`, with failure after activeDeadlineSeconds.
/// Unless a recording tells what became of them, it also lets the pods become ready that a dump caught starting.
std::unique_ptr<Controller> makePodLifetimes(World& world, bool isRecorded);

} // namespace schedlab
