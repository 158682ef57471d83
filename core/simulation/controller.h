#pragma once

#include "core/framework/world.h"
#include "core/simulation/restorer.h"

#include <memory>
#include <vector>

namespace schedlab {

struct Inputs;
struct Run;

/// Stands in for a part of the control plane other than the scheduler. It changes things through the World.
class Controller {
public:
    virtual ~Controller() = default;
    /// Called once, when the input's objects and pods are in the cluster and before the first cycle.
    virtual void start() {}
    /// Called for each later change, in order, a controller's own too, but not for a pod's moves within its scheduler,
    /// before it is bound. The cluster may be further on.
    virtual void podChanged(const PodChange& /*change*/) {}
    virtual void objectChanged(const ObjectChange& /*change*/) {}
    /// Called once the run has come to rest, to report what is left.
    virtual void finish() {}
    /// Called while no timer is set. Every controller answers with `restorerOf(*this)`, and so must be copyable.
    virtual Restorer save() = 0;
};

/// In the order in which they start. `written` are the input's objects but pods and nodes. All arguments outlive them.
std::vector<std::unique_ptr<Controller>> makeControllers(World& world, Run& run, std::span<const ObjectRef> written);

} // namespace schedlab
