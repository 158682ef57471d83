#pragma once

#include "core/api/refusal.h"
#include "core/framework/cluster.h"

#include <functional>

namespace schedlab {

/// The simulated API server and clock: the one way in which plugins and controllers change anything.
/// Each change shows in cluster() at once; controllers and the queue hear of it before the next cycle.
class World {
public:
    virtual ~World() = default;

    virtual const Cluster& cluster() const = 0;
    virtual Duration now() const = 0;
    /// The date at time zero: when the dump was taken, as far as it shows.
    virtual Timestamp startDate() const = 0;
    Timestamp date() const { return startDate() + std::chrono::floor<std::chrono::seconds>(now()); }
    /// Negative for a date before the start.
    Duration timeOf(Timestamp when) const { return when - startDate(); }
    /// Runs the action when the clock has moved on by `delay`. Even with none, that is once the active queue is empty.
    virtual void after(Duration delay, std::function<void()> action) = 0;

    /// Makes or replaces any object but a pod.
    virtual void put(ObjectPtr object) = 0;
    /// Deletes any object but a pod.
    virtual void remove(const ObjectRef& object) = 0;

    /// Admits the pod and queues it. noPod, with a diagnostic, when admission refuses it or its name is taken.
    virtual PodIndex createPod(PodPtr pod) = 0;
    /// The same for a controller, whose pod has a free name: it reports nothing, and gives the reason for a refusal.
    virtual std::variant<PodIndex, RefusalPtr> tryCreatePod(PodPtr pod) = 0;
    /// Replaces a pod's object, for new gates, tolerations, labels or status. It stays where it is.
    virtual void updatePod(PodIndex index, PodPtr pod) = 0;
    /// A pod on a node is marked as terminating and goes after its grace period; any other goes at once.
    /// A grace period given here replaces the pod's, and 0 removes even a pod that is terminating already.
    /// On an unreachable node it stays terminating, and a finalizer keeps its object, but not its room.
    virtual void deletePod(PodIndex index, std::optional<std::int64_t> gracePeriodSeconds = {}) = 0;

    /// Tells the user of something that the run found. Repeats are dropped.
    virtual void report(Diagnostic diagnostic) = 0;
    /// For what is not modelled: only the first diagnostic on each topic is kept.
    virtual void reportOnce(std::string_view topic, Diagnostic diagnostic) = 0;
};

} // namespace schedlab
