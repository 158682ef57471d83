#pragma once

#include "core/simulation/controller.h"

#include <set>

namespace schedlab {

/// Refuses a pod for which its node has no room, as a kubelet does. Only schedulers that cannot see each other's
/// work send such a pod.
class Kubelet final : public Controller {
public:
    /// It hears of a pod `delay` after the pod is bound.
    Kubelet(World& world, Duration delay) : m_world(world), m_delay(delay) {}
    void podChanged(const PodChange& change) override;
    Restorer save() override { return restorerOf(*this); }

private:
    void admit(PodIndex index);

    World& m_world;
    Duration m_delay;
    /// Bound, but not yet heard of.
    std::set<PodIndex> m_unheard;
};

} // namespace schedlab
