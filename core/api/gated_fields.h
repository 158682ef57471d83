// The fields that an API server knows only on some releases, or with a feature gate. Those of devices are apart.
#pragma once

#include "core/api/object.h"
#include "core/base/release.h"

#include <span>

namespace schedlab {

/// The object as this release's API server stores it: the same pointer, unless it has a field that is dropped.
/// A workload's template stays as it is, as its pods lose the field.
ObjectPtr withoutDroppedFields(ObjectPtr object, const Release& release);

/// One notice for each field that is dropped, at the first object that has it. A value that the API server would
/// refuse is an error, or a warning in an object that some API server has stored.
Diagnostics reportGatedFields(std::span<const ObjectPtr> objects, const Release& release);

} // namespace schedlab
