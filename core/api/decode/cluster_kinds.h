// Decoders for nodes, and for the objects of core/api/policy.h.
#pragma once

#include "core/api/node.h"
#include "core/api/policy.h"
#include "core/text/field.h"

namespace schedlab {

void decodeNode(const Field& object, Node& node);
void decodeNamespace(const Field& object, Namespace& space);
void decodePriorityClass(const Field& object, PriorityClass& priorityClass);
void decodeRuntimeClass(const Field& object, RuntimeClass& runtimeClass);
void decodeLimitRange(const Field& object, LimitRange& range);
void decodeResourceQuota(const Field& object, ResourceQuota& quota);
void decodeService(const Field& object, Service& service);
void decodeDisruptionBudget(const Field& object, PodDisruptionBudget& budget);

} // namespace schedlab
