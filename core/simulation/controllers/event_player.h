#pragma once

#include "core/simulation/controller.h"

namespace schedlab {

class Drainer;
struct TimedEvent;

/// Carries out now an event that takes no time: neither a drain nor a wait.
void playEvent(World& world, const TimedEvent& event);

/// Carries out Inputs::applied, and the Scenario's events from time zero on.
std::unique_ptr<Controller> makeEventPlayer(World& world, const Inputs& inputs, Drainer& drainer);

} // namespace schedlab
