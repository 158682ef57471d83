#include "core/plugins/preemption/residents.h"
#include <limits>

namespace schedlab {

ResidentIndex::ResidentIndex(const Cluster& cluster)
    : m_cluster(cluster), m_lowest(cluster.nodeSlots(), std::numeric_limits<std::int32_t>::max()) {
    std::ranges::for_each(cluster.pods(), [this](const PodRecord& pod) { notePriority(pod); });
}

void ResidentIndex::notePriority(const PodRecord& pod) {
    if (pod.isOnNode() && pod.node < std::ssize(m_lowest))
        m_lowest[static_cast<std::size_t>(pod.node)] =
            std::min(m_lowest[static_cast<std::size_t>(pod.node)], pod.info->priority);
}

std::span<const Resident> ResidentIndex::below(std::int32_t priority, NodeIndex node) {
    m_nodes.resize(m_cluster.nodeSlots());
    auto& [residents, isStale] = m_nodes[static_cast<std::size_t>(node)];
    if (std::exchange(isStale, false)) {
        residents.clear();
        residents.reserve(m_cluster.node(node).pods.size());
        for (const PodInfo* pod : m_cluster.node(node).pods)
            residents.push_back({pod, pod->priority, startTimeOf(*pod->pod), pod->requested});
        std::ranges::sort(residents, {}, [](const Resident& pod) {
            return std::tuple(-std::int64_t{pod.priority}, pod.startTime, pod.info->index);
        });
    }
    if (residents.empty() || residents.back().priority >= priority)
        return {};
    return {std::ranges::find_if(residents, [&](const Resident& pod) { return pod.priority < priority; }),
            residents.end()};
}

void ResidentIndex::podChanged(const PodRecord& before, const PodRecord& after) {
    if (before.node == after.node && before.info == after.info)
        return;
    notePriority(after);
    for (const NodeIndex node : {before.node, after.node})
        if (node != noNode && node < std::ssize(m_nodes))
            m_nodes[static_cast<std::size_t>(node)].isStale = true;
}

} // namespace schedlab
