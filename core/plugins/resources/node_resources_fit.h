#pragma once

#include "core/config/plugin_args.h"
#include "core/framework/cause_reason.h"
#include "core/framework/plugin.h"

namespace schedlab {

/// Rejects nodes without room for the pod's requests, and scores the rest by how full they would be.
class NodeResourcesFit final : public PreFilterPlugin, public FilterPlugin, public PreScorePlugin, public ScorePlugin {
public:
    explicit NodeResourcesFit(const config::PluginArgs& args) : m_args(args.nodeResourcesFit) {}

    PreFilterResult preFilter(CycleState& state) const override;
    Status withoutPreFilter(CycleState& state) const override;
    Status filter(const CycleState& state, const NodeInfo& node) const override;
    bool filterAll(const CycleState& state, NodeList nodes, std::span<Status> statuses) const override;
    std::optional<Room> roomNeeded(const CycleState& state) const override;
    std::optional<Resources> roomOnPlainNodes(const CycleState& state) const override;
    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override;
    std::vector<Cause> causes(const CycleState& state, const NodeInfo& node) const override;

    Status preScore(CycleState& state, NodeList feasible) const override;
    Status withoutPreScore(CycleState& state, NodeList feasible) const override { return preScore(state, feasible); }
    NodeScore score(const CycleState& state, const NodeInfo& node) const override;
    Status scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const override;
    bool addScores(const PodInfo& pod, const ScoredColumns& nodes, std::int32_t weight,
                   std::span<std::int32_t> totals) const override;
    Explanation explainScore(const CycleState& state, const ScoreContext& context) const override;

    EventInterest interest() const override {
        return {.kinds = {Kind::Node, Kind::DeviceClass}, .podLeaving = true, .waitsFor = "room on a node"};
    }
    bool isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const override;

private:
    bool isIgnored(Symbol resource) const;
    Reason shortageOf(Symbol resource) const;
    std::int64_t scoreResource(std::int64_t requested, std::int64_t allocatable) const;
    bool countsInMean(std::int64_t resourceScore) const;

    config::NodeResourcesFitArgs m_args;
    Reason m_tooManyPods = reasonFor(cause::Shortage{names::pods});
    Reason m_tooLittleCpu = reasonFor(cause::Shortage{names::cpu});
    Reason m_tooLittleMemory = reasonFor(cause::Shortage{names::memory});
};

} // namespace schedlab
