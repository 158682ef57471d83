#pragma once

#include "core/api/decode/common.h"

namespace schedlab {

/// What a container may ask for: also checks the names, and that devices come in whole numbers.
ResourceList decodeContainerResourceList(const Field& field);
/// The same for what a node has.
ResourceList decodeNodeResourceList(const Field& field);

/// A container's `resources`, as written: requests do not default to limits yet.
ResourceRequirements decodeContainerResources(const Field& field);
/// A pod's `spec.resources`.
ResourceRequirements decodePodLevelResources(const Field& field);

} // namespace schedlab
