#pragma once

#include "core/simulation/controller.h"

namespace schedlab {

/// Keeps the taints for conditions and cordons, evicts pods for NoExecute taints, and removes the pods of a deleted
/// node. It acts only on what changes during the run: the input is taken as written.
std::unique_ptr<Controller> makeNodeController(World& world);

} // namespace schedlab
