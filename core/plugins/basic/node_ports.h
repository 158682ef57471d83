#pragma once

#include "core/framework/cause_reason.h"
#include "core/framework/plugin.h"

namespace schedlab {

/// Keeps two pods that want the same host port off one node.
class NodePorts final : public PreFilterPlugin, public FilterPlugin {
public:
    PreFilterResult preFilter(CycleState& state) const override;
    Status withoutPreFilter(CycleState& state) const override;
    Status filter(const CycleState& state, const NodeInfo& node) const override;
    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override;
    std::vector<Cause> causes(const CycleState& state, const NodeInfo& node) const override;

    EventInterest interest() const override {
        return {.kinds = {Kind::Node}, .podLeaving = true, .waitsFor = "a free host port"};
    }
    bool isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const override;

private:
    Reason m_taken = reasonFor(cause::PortTaken());
};

} // namespace schedlab
