#pragma once

#include "core/config/plugin_args.h"
#include "core/framework/cause_reason.h"
#include "core/framework/plugin.h"

namespace schedlab {

/// Applies the pod's nodeSelector and node affinity, and the affinity that the profile adds to every pod.
class NodeAffinity final : public PreFilterPlugin, public FilterPlugin, public PreScorePlugin, public ScorePlugin {
public:
    explicit NodeAffinity(const config::PluginArgs& args) : m_added(args.nodeAffinity.addedAffinity) {}

    PreFilterResult preFilter(CycleState& state) const override;
    Explanation explainPreFilter(const CycleState& state) const override;
    Status filter(const CycleState& state, const NodeInfo& node) const override;
    std::optional<Room> roomNeeded(const CycleState& /*state*/) const override { return Room(); }
    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override;
    std::vector<Cause> causes(const CycleState& state, const NodeInfo& node) const override;

    Status preScore(CycleState& state, NodeList feasible) const override;
    Status withoutPreScore(CycleState& state, NodeList feasible) const override;
    NodeScore score(const CycleState& state, const NodeInfo& node) const override;
    bool normalizeScore(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const override;
    Explanation explainScore(const CycleState& state, const ScoreContext& context) const override;

    EventInterest interest() const override {
        return {.kinds = {Kind::Node}, .waitsFor = "a node with matching labels"};
    }
    bool isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const override;

private:
    Status check(const Pod& pod, const Node& node) const;

    NodeAffinityRules m_added;
    Reason m_podMismatch = reasonFor(cause::NodeAffinityTerm());
    Reason m_addedMismatch = reasonFor(cause::NodeAffinityTerm{.isAdded = true});
    Reason m_conflict{"pod affinity terms conflict"};
};

} // namespace schedlab
