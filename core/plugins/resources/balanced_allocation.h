#pragma once

#include "core/config/plugin_args.h"
#include "core/framework/plugin.h"

namespace schedlab {

/// Prefers the node whose resources would be most evenly used.
class NodeResourcesBalancedAllocation final : public PreScorePlugin, public ScorePlugin {
public:
    explicit NodeResourcesBalancedAllocation(const config::PluginArgs& args) : m_args(args.balancedAllocation) {}

    Status preScore(CycleState& state, NodeList feasible) const override;
    Status withoutPreScore(CycleState& state, NodeList feasible) const override;
    NodeScore score(const CycleState& state, const NodeInfo& node) const override;
    Status scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const override;
    bool addScores(const PodInfo& pod, const ScoredColumns& nodes, std::int32_t weight,
                   std::span<std::int32_t> totals) const override;
    Explanation explainScore(const CycleState& state, const ScoreContext& context) const override;

private:
    config::BalancedAllocationArgs m_args;
};

} // namespace schedlab
