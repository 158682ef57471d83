// How the stand-in controllers end a pod.
#pragma once

#include "core/framework/world.h"

#include <optional>

namespace schedlab {

/// What a container exits with when SIGTERM ends it.
inline constexpr std::int32_t terminatedExitCode = 143;

/// Replaces a pod that exists by a copy that `edit` has changed.
template <typename Edit>
void editPod(World& world, PodIndex index, Edit edit) {
    auto pod = std::make_shared<Pod>(*world.cluster().pod(index).info->pod);
    edit(*pod);
    world.updatePod(index, std::move(pod));
}

/// Only a dump can show a pod that is bound, and that its kubelet has not started.
bool hasYetToStart(const Pod& pod);

/// Its node exists, and no kubelet reports from there.
bool isOnUnreachableNode(const Cluster& cluster, const PodRecord& pod);

/// Deletes the pod with the DisruptionTarget condition, as the eviction API and the taint controller do.
void disruptPod(World& world, PodIndex index);

/// What a kubelet does once a terminating pod has stopped: the pod goes, or if a finalizer keeps it, frees its room.
void confirmStopped(World& world, PodIndex index);

/// What the pod garbage collector does to a pod whose node will not answer: it fails, and is deleted by force.
void collectPod(World& world, PodIndex index);

} // namespace schedlab
