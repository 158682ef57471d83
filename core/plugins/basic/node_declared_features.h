#pragma once

#include "core/framework/plugin.h"

namespace schedlab {

/// Keeps a pod to the nodes whose kubelet declares the features that its spec needs.
class NodeDeclaredFeatures final : public PreFilterPlugin, public FilterPlugin {
public:
    PreFilterResult preFilter(CycleState& state) const override;
    Status withoutPreFilter(CycleState& state) const override;
    Status filter(const CycleState& state, const NodeInfo& node) const override;
    std::optional<Room> roomNeeded(const CycleState& /*state*/) const override { return Room(); }
    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override;

    EventInterest interest() const override {
        return {.kinds = {Kind::Node}, .waitsFor = "a node that declares the features that it needs"};
    }
    bool isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const override;
};

} // namespace schedlab
