#include "core/simulation/controllers/pod_lifecycle.h"

#include "core/api/node_conditions.h"

namespace schedlab {

bool hasYetToStart(const Pod& pod) {
    return pod.status.phase == PodPhase::Pending && !pod.meta.uid.empty() && !pod.spec.nodeName.empty();
}

bool isOnUnreachableNode(const Cluster& cluster, const PodRecord& pod) {
    const Node* node = pod.stage == PodStage::Bound ? cluster.node(pod.node).node.get() : nullptr;
    return node && readiness(*node) == ConditionStatus::Unknown;
}

void disruptPod(World& world, PodIndex index) {
    if (const PodInfoPtr& info = world.cluster().pod(index).info; info && !info->isTerminating()) {
        editPod(world, index, [](Pod& pod) { pod.status.evicted = true; });
        world.deletePod(index);
    }
}

void confirmStopped(World& world, PodIndex index) {
    const Pod& stopped = *world.cluster().pod(index).info->pod;
    if (!stopped.meta.finalizers.empty() && !stopped.isFinished())
        editPod(world, index, [](Pod& pod) {
            pod.status.phase = PodPhase::Failed;
            pod.status.exitCode = terminatedExitCode;
        });
    world.deletePod(index, 0);
}

void collectPod(World& world, PodIndex index) {
    editPod(world, index, [](Pod& pod) {
        pod.status.phase = PodPhase::Failed;
        pod.status.evicted |= !pod.meta.deletionTimestamp;
    });
    world.deletePod(index, 0);
}

} // namespace schedlab
