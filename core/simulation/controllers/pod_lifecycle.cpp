#include "core/simulation/controllers/pod_lifecycle.h"

#include "core/api/node_conditions.h"

namespace schedlab {

bool isActive(const PodRecord& pod) {
    return pod.info && pod.stage != PodStage::Finished && !pod.info->isTerminating();
}

bool isReady(const PodRecord& pod) {
    return pod.stage == PodStage::Bound && !pod.info->isTerminating() && pod.info->pod->status.ready.value_or(true);
}

void terminatePod(World& world, PodIndex index, std::optional<std::int64_t> gracePeriodSeconds) {
    const PodRecord& record = world.cluster().pod(index);
    if (!record.info)
        return;
    const Node* node = record.stage == PodStage::Bound ? world.cluster().node(record.node).node.get() : nullptr;
    const std::int64_t grace = gracePeriodSeconds.value_or(record.info->pod->spec.terminationGracePeriodSeconds);
    if (!node || readiness(*node) != ConditionStatus::Unknown || grace == 0) {
        world.deletePod(index, gracePeriodSeconds);
    } else if (!record.info->isTerminating()) {
        auto stuck = std::make_shared<Pod>(*record.info->pod);
        stuck->meta.deletionTimestamp = Timestamp();
        world.updatePod(index, std::move(stuck));
    }
}

} // namespace schedlab
