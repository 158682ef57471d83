#pragma once

#include "core/framework/cause_reason.h"
#include "core/framework/cause_words.h"
#include "core/framework/plugin.h"

namespace schedlab {

/// Keeps pods off cordoned nodes, unless they tolerate the cordon.
class NodeUnschedulable final : public FilterPlugin {
public:
    Status filter(const CycleState& state, const NodeInfo& node) const override {
        if (!node.unschedulable || toleratesCordon(state.pod()))
            return Status::success();
        return Status::unresolvable(m_cordoned);
    }
    bool filterAll(const CycleState& state, NodeList nodes, std::span<Status> statuses) const override {
        return filterEach(*this, state, nodes, statuses);
    }
    std::optional<Room> roomNeeded(const CycleState& /*state*/) const override { return Room(); }
    std::optional<Resources> roomOnPlainNodes(const CycleState& /*state*/) const override { return Resources(); }

    Explanation explainFilter(const CycleState& state, const NodeInfo& node) const override {
        if (!node.unschedulable)
            return {"Not cordoned"};
        if (toleratesCordon(state.pod()))
            return {"Cordoned, but the pod tolerates that"};
        return {.summary = describe(cause::Cordon()),
                .details = {fmt::format("{} has spec.unschedulable: true, and the pod does not tolerate {}:NoSchedule.",
                                        node.name, names::unschedulableTaint)},
                .objects = {node.node->ref()},
                .causes = {cause::Cordon()}};
    }

    EventInterest interest() const override { return {.kinds = {Kind::Node}, .waitsFor = "an uncordoned node"}; }

    bool isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& /*cluster*/) const override {
        if (event.isOwnUpdate())
            return toleratesCordon(*pod.pod);
        const Node* before = event.old<Node>();
        const Node* after = event.now<Node>();
        return after && !after->unschedulable && (!before || before->unschedulable);
    }

private:
    static bool toleratesCordon(const Pod& pod) { return tolerates(pod.spec.tolerations, {names::unschedulableTaint}); }

    Reason m_cordoned = reasonFor(cause::Cordon());
};

} // namespace schedlab
