#pragma once

#include "core/config/plugin_args.h"
#include "core/framework/cause_reason.h"
#include "core/framework/plugin.h"

namespace schedlab {

/// Spreads a pod's peers over zones, hosts or any other domains.
/// Filtering is in pod_topology_spread_filter.cpp, scoring in pod_topology_spread_score.cpp.
class PodTopologySpread final : public PreFilterPlugin, public FilterPlugin, public PreScorePlugin, public ScorePlugin {
public:
    explicit PodTopologySpread(const config::PluginArgs& args) : m_args(args.podTopologySpread) {}

    PreFilterResult preFilter(CycleState& state) const override;
    Status withoutPreFilter(CycleState& state) const override;
    Status filter(const CycleState& state, const NodeInfo& node) const override;
    bool filterAll(const CycleState& state, NodeList nodes, std::span<Status> statuses) const override;
    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override;
    std::vector<Cause> causes(const CycleState& state, const NodeInfo& node) const override;

    Status preScore(CycleState& state, NodeList feasible) const override;
    Status withoutPreScore(CycleState& state, NodeList feasible) const override;
    NodeScore score(const CycleState& state, const NodeInfo& node) const override;
    Status scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const override;
    bool normalizeScore(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const override;
    Explanation explainScore(const CycleState& state, const ScoreContext& context) const override;

    EventInterest interest() const override {
        return {.kinds = {Kind::Node}, .podArriving = true, .podLeaving = true, .waitsFor = "its peers to even out"};
    }
    bool isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const override;

private:
    config::PodTopologySpreadArgs m_args;
    Reason m_skewed = reasonFor(cause::Spread{cause::Spread::Problem::Skew});
    Reason m_missingLabel = reasonFor(cause::Spread{cause::Spread::Problem::NoLabel});
};

} // namespace schedlab
