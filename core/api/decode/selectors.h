// Selectors, affinity and spread constraints. Each takes a field that may be absent.
#pragma once

#include "core/api/affinity.h"
#include "core/text/field.h"

namespace schedlab {

std::optional<LabelSelector> decodeLabelSelector(const Field& field);
/// The map that holds `nodeSelectorTerms`.
std::optional<NodeSelector> decodeNodeSelector(const Field& field);
NodeSelectorTerm decodeNodeSelectorTerm(const Field& field);

NodeAffinityRules decodeNodeAffinity(const Field& field);
/// `podAffinity` or `podAntiAffinity`.
PodAffinityRules decodePodAffinity(const Field& field);
std::vector<TopologySpreadConstraint> decodeSpreadConstraints(const Field& field);

} // namespace schedlab
