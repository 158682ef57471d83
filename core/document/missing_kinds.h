#pragma once

#include "core/api/object.h"

#include <span>

namespace schedlab {

/// A warning for each kind that objects from a dump refer to, and of which there is no object at all. The dump was most
/// likely taken without that kind, and then a run would blame objects that exist.
Diagnostics findMissingKinds(std::span<const ObjectPtr> objects);

} // namespace schedlab
