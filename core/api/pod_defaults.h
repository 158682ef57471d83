// What the API server fills in on a Pod, and the facts about resources that decide it.
#pragma once

#include "core/api/pod.h"

namespace schedlab {

bool isHugePagesName(Symbol resource);
/// A request may be below its limit: not so for huge pages and extended resources.
bool allowsOvercommit(Symbol resource);
/// May appear in a pod's `spec.resources`.
bool isPodLevelResource(Symbol resource);

/// Copies the entries that `list` lacks.
void addMissing(ResourceList& list, const ResourceList& defaults);

/// The most that the containers' requests or limits add up to at any one time, sidecars and init containers included.
ResourceList containerTotal(const PodSpec& spec, ResourceList ResourceRequirements::* which);

/// Requests from limits, pod-level resources, and host ports under hostNetwork. Templates get none of these.
void applyPodDefaults(PodSpec& spec);

/// The value of one of the two PriorityClasses that every cluster has.
std::optional<std::int32_t> systemPriority(Symbol className);

} // namespace schedlab
