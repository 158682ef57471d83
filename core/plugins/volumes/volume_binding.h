#pragma once

#include "core/config/plugin_args.h"
#include "core/framework/plugin.h"

namespace schedlab {

/// Keeps a pod to the nodes that reach its bound volumes and can find or make a volume for each claim
/// that waits for its first consumer; then sees those claims bound before the pod is.
class VolumeBinding final : public PreFilterPlugin,
                            public FilterPlugin,
                            public PreScorePlugin,
                            public ScorePlugin,
                            public ReservePlugin,
                            public PreBindPlugin {
public:
    explicit VolumeBinding(const config::PluginArgs& args);

    PreFilterResult preFilter(CycleState& state) const override;
    Explanation explainPreFilter(const CycleState& state) const override;

    Status filter(const CycleState& state, const NodeInfo& node) const override;
    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override;
    std::vector<Cause> causes(const CycleState& state, const NodeInfo& node) const override;
    Status withoutPreFilter(CycleState& state) const override;

    /// It scores only with the gate StorageCapacityScoring, or VolumeCapacityPriority before that.
    Status preScore(CycleState& state, NodeList feasible) const override;
    Status withoutPreScore(CycleState& state, NodeList feasible) const override;
    NodeScore score(const CycleState& state, const NodeInfo& node) const override;
    Explanation explainScore(const CycleState& state, const ScoreContext& context) const override;

    Status reserve(BindingCycle& binding) const override;
    void unreserve(BindingCycle& binding) const override;
    Status preBind(BindingCycle& binding) const override;

    EventInterest interest() const override;
    bool isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const override;

private:
    config::VolumeBindingArgs m_args;
    Duration m_bindTimeout;
};

} // namespace schedlab
