// What the stand-in controllers ask about a pod, and how they end one.
#pragma once

#include "core/framework/world.h"

#include <optional>

namespace schedlab {

/// It exists, has not finished and is not being deleted: it counts as a replica.
bool isActive(const PodRecord& pod);

/// No kubelet runs, so a pod is ready as soon as it is bound, unless its status says otherwise.
bool isReady(const PodRecord& pod);

/// Deletes a pod with this grace period, or else its own. On an unreachable node, no kubelet confirms the end of a
/// grace period, so there the pod stays terminating.
void terminatePod(World& world, PodIndex index, std::optional<std::int64_t> gracePeriodSeconds = {});

} // namespace schedlab
