#include "core/simulation/outcome.h"

#include "core/api/node_conditions.h"

#include <array>

namespace schedlab {

std::string_view toString(PodOutcome outcome) {
    constexpr std::array words{"placed",  "pending", "gated",    "withoutProfile",
                               "refused", "evicted", "finished", "deleted"};
    return words.at(static_cast<std::size_t>(outcome));
}

PodOutcome outcomeOf(const PodRecord& pod) {
    if (!pod.info)
        return PodOutcome::Deleted;
    const PodStatus& status = pod.info->pod->status;
    if (!status.kubeletRefusal.empty())
        return PodOutcome::Refused;
    if (pod.stage == PodStage::Absent || pod.info->isTerminating()) {
        if (status.phase == PodPhase::Succeeded)
            return PodOutcome::Finished;
        return status.isDisrupted() ? PodOutcome::Evicted : PodOutcome::Deleted;
    }
    switch (pod.stage) {
    case PodStage::Finished:
        return PodOutcome::Finished;
    case PodStage::Gated:
        return PodOutcome::Gated;
    case PodStage::Ignored:
        return PodOutcome::WithoutProfile;
    default:
        return pod.isOnNode() ? PodOutcome::Placed : PodOutcome::Pending;
    }
}

bool isActive(const PodRecord& pod) {
    return pod.info && pod.stage != PodStage::Finished && !pod.info->isTerminating();
}

bool isReady(const PodRecord& pod) {
    return pod.stage == PodStage::Bound && !pod.info->isTerminating() && pod.info->pod->status.ready.value_or(true);
}

StuckCause whyStuck(const Cluster& cluster, const PodRecord& pod) {
    if (!pod.info || !pod.info->isTerminating())
        return StuckCause::None;
    if (!pod.isOnNode())
        return pod.info->pod->meta.finalizers.empty() ? StuckCause::None : StuckCause::Finalizer;
    if (!pod.info->pod->status.overdue)
        return StuckCause::None;
    const NodePtr& node = cluster.node(pod.node).node;
    return node && readiness(*node) == ConditionStatus::Unknown ? StuckCause::NodeUnreachable : StuckCause::Hanging;
}

std::string_view describe(StuckCause cause) {
    constexpr std::array words{"its grace period has not ended", "its node is unreachable",
                               "its kubelet has not stopped it", "a finalizer keeps it"};
    return words.at(static_cast<std::size_t>(cause));
}

} // namespace schedlab
