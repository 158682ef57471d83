// Typed objects back to their manifests, as far as a generated change needs them.
#pragma once

#include "core/api/affinity.h"
#include "core/text/value.h"

namespace schedlab {

Value encode(const std::vector<Symbol>& symbols);
Value encode(const NodeSelectorTerm& term);
/// Null when there are none.
Value encode(const NodeAffinityRules& rules);
Value encode(const TopologySpreadConstraint& constraint);

/// With apiVersion, kind and name. Whole for a Node, CSINode, volume, claim or ResourceSlice, apart from what
/// scheduling does not read; for a pod, workload or device claim, only what bears on placement and can be changed.
Value encodeObject(const Object& object);

} // namespace schedlab
