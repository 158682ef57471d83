#pragma once

#include "core/config/plugin_args.h"
#include "core/framework/cause_reason.h"
#include "core/framework/plugin.h"

namespace schedlab {

/// Draws a pod to, or keeps it from, the domains where certain pods run: by its own terms and by theirs.
/// Filtering is in inter_pod_affinity_filter.cpp, scoring in inter_pod_affinity_score.cpp.
class InterPodAffinity final : public PreFilterPlugin, public FilterPlugin, public PreScorePlugin, public ScorePlugin {
public:
    explicit InterPodAffinity(const config::PluginArgs& args) : m_args(args.interPodAffinity) {}

    PreFilterResult preFilter(CycleState& state) const override;
    Status withoutPreFilter(CycleState& state) const override;
    Status filter(const CycleState& state, const NodeInfo& node) const override;
    bool filterAll(const CycleState& state, NodeList nodes, std::span<Status> statuses) const override;
    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override;
    std::vector<Cause> causes(const CycleState& state, const NodeInfo& node) const override;
    /// After a preFilter that succeeded: whether only the pods on a node itself bear on filter() for that node.
    static bool goesByOneNode(const CycleState& state);

    Status preScore(CycleState& state, NodeList feasible) const override;
    Status withoutPreScore(CycleState& state, NodeList feasible) const override;
    NodeScore score(const CycleState& state, const NodeInfo& node) const override;
    Status scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const override;
    bool normalizeScore(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const override;
    Explanation explainScore(const CycleState& state, const ScoreContext& context) const override;

    EventInterest interest() const override {
        return {.kinds = {Kind::Node}, .podArriving = true, .podLeaving = true, .waitsFor = "other pods to come or go"};
    }
    bool isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const override;

private:
    config::InterPodAffinityArgs m_args;
    Reason m_affinity = reasonFor(cause::PodAffinity{cause::PodAffinity::Problem::NoneNearby});
    Reason m_antiAffinity = reasonFor(cause::PodAffinity{cause::PodAffinity::Problem::Avoids});
    Reason m_existingAntiAffinity = reasonFor(cause::PodAffinity{cause::PodAffinity::Problem::Repelled});
};

} // namespace schedlab
