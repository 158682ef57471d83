#pragma once

#include "core/api/object.h"
#include "core/text/path.h"

#include <span>

namespace schedlab {

/// Completes a change made in a form with what must go with it, as a person who knows Kubernetes would: the taints
/// of a cordon or a condition, the allocatable amount of a capacity, the selector of a template's labels, the
/// request of a GPU limit, and the priority of a class, which is looked for in `cluster`.
void addConsequences(Kind kind, const Value& before, Value& after, std::span<const ObjectPtr> cluster);

/// Removes the value, and the maps and lists that this leaves empty. An empty selector means something, and stays.
void removeAndPrune(Value& root, Path path);

} // namespace schedlab
