#pragma once

#include "core/framework/cause_reason.h"
#include "core/framework/plugin.h"

namespace schedlab {

/// Rejects a node for a hard taint that the pod does not tolerate, and marks it down for each PreferNoSchedule one.
class TaintToleration final : public FilterPlugin, public PreScorePlugin, public ScorePlugin {
public:
    Status filter(const CycleState& state, const NodeInfo& node) const override;
    bool filterAll(const CycleState& state, NodeList nodes, std::span<Status> statuses) const override;
    std::optional<Room> roomNeeded(const CycleState& /*state*/) const override { return Room(); }
    std::optional<Resources> roomOnPlainNodes(const CycleState& /*state*/) const override { return Resources(); }
    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override;
    std::vector<Cause> causes(const CycleState& state, const NodeInfo& node) const override;

    Status preScore(CycleState& /*state*/, NodeList /*feasible*/) const override { return Status::success(); }
    Status withoutPreScore(CycleState& state, NodeList feasible) const override;
    NodeScore score(const CycleState& state, const NodeInfo& node) const override;
    Status scoreAll(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const override;
    bool scoresAllAlike(const CycleState& state) const override;
    bool normalizeScore(const CycleState& state, NodeList nodes, std::span<std::int64_t> scores) const override;
    Explanation explainScore(const CycleState& state, const ScoreContext& context) const override;

    EventInterest interest() const override { return {.kinds = {Kind::Node}, .waitsFor = "a taint to go"}; }
    bool isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const override;

private:
    Reason reasonOf(const Taint& taint, const Release& release) const;

    Reason m_untolerated = reasonFor(cause::UntoleratedTaint());
};

} // namespace schedlab
