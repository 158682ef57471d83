// Kubernetes' ways of merging one manifest into another.
#pragma once

#include "core/text/value.h"

namespace schedlab {

/// The strategic merge patch that turns one map into the other; an empty map when they are equal.
Value mergePatchBetween(const Value& before, const Value& after);

/// A strategic merge patch, with the directives `$patch`, `$retainKeys` and `$deleteFromPrimitiveList`.
void applyMergePatch(Value& target, const Value& patch);
/// A JSON merge patch (RFC 7386), in which every list is replaced whole.
void applyJsonMergePatch(Value& target, const Value& patch);

/// What `kubectl apply` makes of a live object: it sets what `wanted` has, removes what only `lastApplied` has, and
/// leaves the rest. A custom resource is not `isStrategic`, so its lists are replaced whole.
void mergeThreeWays(Value& live, const Value& lastApplied, const Value& wanted, bool isStrategic = true);

} // namespace schedlab
