#pragma once

#include "core/framework/plugin.h"

namespace schedlab {

/// Keeps a pod to the zones and regions that the labels of its bound volumes name.
class VolumeZone final : public PreFilterPlugin, public FilterPlugin {
public:
    PreFilterResult preFilter(CycleState& state) const override;
    Explanation explainPreFilter(const CycleState& state) const override;

    Status filter(const CycleState& state, const NodeInfo& node) const override;
    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override;
    std::vector<Cause> causes(const CycleState& state, const NodeInfo& node) const override;
    Status withoutPreFilter(CycleState& state) const override;

    EventInterest interest() const override;
    bool isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const override;
};

} // namespace schedlab
