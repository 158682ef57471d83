#pragma once

#include "core/config/plugin_args.h"
#include "core/framework/plugin.h"

namespace schedlab {

/// Finds devices for a pod's ResourceClaims, and keeps the pod to the nodes that can reach them.
class DynamicResources final : public PreEnqueuePlugin,
                               public PreFilterPlugin,
                               public FilterPlugin,
                               public PostFilterPlugin,
                               public ScorePlugin,
                               public ReservePlugin,
                               public PreBindPlugin {
public:
    explicit DynamicResources(const config::PluginArgs& args);

    EventInterest interest() const override;
    bool isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const override;

    Status preEnqueue(const Pod& pod, const Cluster& cluster) const override;
    PreFilterResult preFilter(CycleState& state) const override;
    Explanation explainPreFilter(const CycleState& state) const override;
    Status withoutPreFilter(CycleState& state) const override;
    Status filter(const CycleState& state, const NodeInfo& node) const override;
    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override;
    std::vector<Cause> causes(const CycleState& state, const NodeInfo& node) const override;
    Status postFilter(PostFilterCycle& cycle) const override;
    NodeScore score(const CycleState& state, const NodeInfo& node) const override;
    Status scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const override;
    bool normalizeScore(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const override;
    Explanation explainScore(const CycleState& state, const ScoreContext& context) const override;
    Status reserve(BindingCycle& binding) const override;
    void unreserve(BindingCycle& binding) const override;
    Status preBind(BindingCycle& binding) const override;

private:
    std::uint64_t m_stepLimit;
    Duration m_bindingTimeout;
};

} // namespace schedlab
