#pragma once

#include "core/framework/world.h"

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
    /// Called for each later change, in order, a controller's own too. The cluster may be further on.
    /// Most pod changes are only moves in the queue: return quickly from those.
    virtual void podChanged(const PodChange& /*change*/) {}
    virtual void objectChanged(const ObjectChange& /*change*/) {}
    /// Called once the run has come to rest, to report what is left.
    virtual void finish() {}
};

/// In the order in which they start. Both arguments outlive them.
std::vector<std::unique_ptr<Controller>> makeControllers(World& world, Run& run);

} // namespace schedlab
