#include "core/plugins/preemption/residents.h"

namespace schedlab {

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
    for (const NodeIndex node : {before.node, after.node})
        if (node != noNode && node < std::ssize(m_nodes))
            m_nodes[static_cast<std::size_t>(node)].isStale = true;
}

} // namespace schedlab
