#pragma once

#include "core/simulation/controller.h"

namespace schedlab {

/// Stands in for the controllers that the input lacks, such as operators: it makes their evicted pods again.
std::unique_ptr<Controller> makeAbsentOwners(World& world);

} // namespace schedlab
