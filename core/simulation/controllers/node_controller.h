#pragma once

#include "core/simulation/controller.h"

namespace schedlab {

/// Keeps the taints for conditions and cordons, evicts pods for NoExecute taints, and removes the pods of a node that
/// is deleted or out of service. It adds no taint that the input leaves out.
std::unique_ptr<Controller> makeNodeController(World& world, const Inputs& inputs);

} // namespace schedlab
