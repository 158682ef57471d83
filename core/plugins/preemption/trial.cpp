#include "core/plugins/preemption/trial.h"

#include "core/plugins/resources/resource_scoring.h"

namespace schedlab {

Status FilterTrial::start(const NodeInfo& node, std::span<const Resident> evicted) {
    m_node = node;
    for (const Resident& pod : evicted)
        m_node.tryPod(*pod.info, -1);
    return m_cycle.runFilters(m_node);
}

bool FilterTrial::reprieve(const Resident& pod) {
    m_node.tryPod(*pod.info, 1);
    if (m_cycle.runFilters(m_node).isSuccess())
        return true;
    m_node.tryPod(*pod.info, -1);
    return false;
}

RoomTrial::RoomTrial(const PostFilterCycle& cycle) : m_cycle(cycle) {
    if (cycle.roomNeeded)
        for (const Symbol resource : requestedResources(cycle.roomNeeded->amounts))
            m_amounts.push_back({resource, cycle.roomNeeded->amounts.get(resource)});
}

Status RoomTrial::start(const NodeInfo& node, std::span<const Resident> evicted) {
    m_node = node;
    m_node.pods.resize(node.pods.size() - evicted.size());
    for (const Resident& pod : evicted)
        m_node.requested.add(pod.requested, -1);

    Resources nominated;
    m_spareSlots = node.allowedPods - std::ssize(m_node.pods) - 1;
    for (const PodInfo* pod : node.nominatedPods) {
        if (pod->isRespectedBy(m_cycle.state.podInfo())) {
            nominated.add(pod->requested, 1);
            --m_spareSlots;
        }
    }
    if (!m_cycle.roomNeeded->podSlot)
        m_spareSlots = std::ssize(evicted);
    for (Amount& amount : m_amounts) {
        amount.free = m_node.free(amount.resource);
        amount.nominated = nominated.get(amount.resource);
    }
    return m_cycle.runFilters(m_node);
}

} // namespace schedlab
