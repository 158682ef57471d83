#include "core/framework/node_info.h"

#include <algorithm>
#include <utility>

namespace schedlab {

void NodeInfo::setNode(NodePtr object) {
    node = std::move(object);
    if (!node)
        return;
    unschedulable = node->unschedulable;
    hasTaints = !node->taints.empty();
    allowedPods = node->allocatable.get(names::pods).value();
    allocatable = Resources::from(node->allocatable);
}

void NodeInfo::addPod(const PodInfo& pod) {
    // Pods nearly always come in order, and each one that a search looks at is a cache miss.
    const bool isLatest = std::exchange(latestPod, std::max(latestPod, pod.index)) < pod.index;
    pods.insert(isLatest ? pods.end() : std::ranges::lower_bound(pods, pod.index, {}, &PodInfo::index), &pod);
    requested.add(pod.requested, 1);
    nonZeroMilliCpu = addWrapping(nonZeroMilliCpu, pod.nonZeroMilliCpu);
    nonZeroMemory = addWrapping(nonZeroMemory, pod.nonZeroMemory);
    usedPorts.insert(usedPorts.end(), pod.hostPorts.begin(), pod.hostPorts.end());
}

void NodeInfo::removePod(const PodInfo& pod) {
    std::erase(pods, &pod);
    requested.add(pod.requested, -1);
    nonZeroMilliCpu = addWrapping(nonZeroMilliCpu, pod.nonZeroMilliCpu, -1);
    nonZeroMemory = addWrapping(nonZeroMemory, pod.nonZeroMemory, -1);
    for (const HostPort& port : pod.hostPorts)
        if (const auto used = std::ranges::find(usedPorts, port); used != usedPorts.end())
            usedPorts.erase(used);
}

void NodeInfo::tryPod(const PodInfo& pod, int sign) {
    if (sign > 0) {
        addPod(pod);
    } else {
        removePod(pod);
        // Upstream keeps ports in a set, so one holder leaving frees a port that two pods share.
        for (const HostPort& port : pod.hostPorts)
            std::erase(usedPorts, port);
    }
    if (std::erase_if(trialPods, [&](const TrialPod& earlier) { return earlier.info == &pod; }) == 0)
        trialPods.push_back({&pod, sign});
}

} // namespace schedlab
