#pragma once

#include "core/framework/plugin.h"

#include <fmt/ranges.h>

namespace schedlab {

/// Keeps a pod out of the queue until its last scheduling gate is lifted.
class SchedulingGates final : public PreEnqueuePlugin {
public:
    Status preEnqueue(const Pod& pod, const Cluster& /*cluster*/) const override {
        if (pod.spec.schedulingGates.empty())
            return Status::success();
        return Status::unresolvable(
            Reason(fmt::format("waiting for scheduling gates: [{}]", fmt::join(pod.spec.schedulingGates, " "))));
    }
};

} // namespace schedlab
