#pragma once

#include "core/api/object.h"
#include "core/text/path.h"

#include <span>

namespace schedlab {

/// The resource behind the forms' "GPUs". Any other is entered by its name.
inline const char* const formGpuResource = "nvidia.com/gpu";

/// The way to the pod's metadata and spec: empty for a Pod, nothing for a kind that has no pods.
std::optional<Path> podTemplatePath(Kind kind);

/// Completes a change made in a form with what must go with it, as a person who knows Kubernetes would: the taints
/// of a cordon or a condition, the allocatable amount of a capacity, the selector of a template's labels, the
/// request of a GPU limit, and the priority of a class, which is looked for in `cluster`.
void addConsequences(Kind kind, const Value& before, Value& after, std::span<const ObjectPtr> cluster);

/// The same for the args of a plugin, or a list of extenders: the curve of RequestedToCapacityRatio, the constraints of
/// the List defaulting type, and the weight of an extender that scores.
void addConfigConsequences(Value& after);

/// Removes the value, and the maps and lists that this leaves empty. An empty selector means something, and stays.
void removeAndPrune(Value& root, Path path);

} // namespace schedlab
