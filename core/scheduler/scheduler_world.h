#pragma once

#include "core/framework/world.h"
#include "core/scheduler/stale_cache.h"

namespace schedlab {

struct Cycle;

/// The World, with what only the scheduler itself may do.
class SchedulerWorld : public World {
public:
    /// Moves a pod that exists: between queues, onto a node or off it.
    virtual void setPod(PodRecord record) = 0;
    /// The run's log does not hear of it.
    virtual StaleCache hide(std::span<const PodIndex> unseenPods) = 0;
    /// How many changes the run's log holds.
    virtual std::size_t changeCount() const = 0;
    /// Call once for each cycle, before it. Null unless an earlier run is known to have had this very cycle.
    virtual const Cycle* sameCycleAsEarlier(PodIndex pod) = 0;
};

} // namespace schedlab
