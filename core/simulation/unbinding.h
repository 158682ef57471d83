// Taking a pod off its node without an eviction, to see where it would go.
#pragma once

#include "core/api/devices.h"
#include "core/api/pod.h"
#include "core/text/value.h"

#include <functional>

namespace schedlab {

/// The same pod as it was before a scheduler saw it. It keeps its claims.
std::shared_ptr<Pod> unbound(const Pod& pod);
/// The same, done to its manifest.
void unbindManifest(Value& pod);

/// The claim once the pods for which `isLeaving` holds, by name, no longer use it. It frees its devices with the last.
std::shared_ptr<ResourceClaim> releasedBy(const ResourceClaim& claim, const std::function<bool(Symbol)>& isLeaving);

/// Turns these pods among the objects into pending ones, and frees the devices that only they held.
void takeOffTheirNodes(std::vector<ObjectPtr>& objects, const std::function<bool(const Pod&)>& isTaken);

} // namespace schedlab
