#pragma once

#include "core/simulation/controller.h"

namespace schedlab {

/// Works out how many disruptions each PodDisruptionBudget allows. A status that the input gives holds at the start,
/// and then moves with the pods. Like the real controller, it reacts once every pod that is ready has been tried.
std::unique_ptr<Controller> makeBudgetController(World& world);

} // namespace schedlab
