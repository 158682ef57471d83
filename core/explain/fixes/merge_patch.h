// Kubernetes' strategic merge patches, for the lists that a fix can touch.
#pragma once

#include "core/text/value.h"

namespace schedlab {

/// The patch that turns one map into the other; an empty map when they are equal.
Value mergePatchBetween(const Value& before, const Value& after);

void applyMergePatch(Value& target, const Value& patch);

} // namespace schedlab
