#pragma once

#include "core/simulation/controller.h"

namespace schedlab {

class Drainer;
struct Scenario;

/// Carries out the events whose time is below zero, before any controller is made.
void playEventsBeforeStart(World& world, const Scenario& scenario);

/// Carries out Inputs::applied, and the Scenario's other events.
std::unique_ptr<Controller> makeEventPlayer(World& world, const Inputs& inputs, Drainer& drainer);

} // namespace schedlab
