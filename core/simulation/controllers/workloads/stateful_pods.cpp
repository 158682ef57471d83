#include "core/simulation/controllers/workloads/stateful_pods.h"

#include "core/simulation/outcome.h"

namespace schedlab {

StatefulPods::StatefulPods(const Cluster& cluster, const ReplicaCensus& census, std::shared_ptr<const StatefulSet> set)
    : m_cluster(cluster), m_census(census), m_set(std::move(set)), m_slots(static_cast<std::size_t>(m_set->replicas)) {
    for (std::size_t position = 0; position < m_slots.size(); ++position)
        m_unsettled.insert(m_unsettled.end(), position);
}

void StatefulPods::note(PodIndex index, const Pod& pod) {
    const std::optional<std::int64_t> ordinal = m_set->ordinalOf(pod.meta.name);
    if (!ordinal)
        return;
    const PodRecord& record = m_cluster.pod(index);
    if (*ordinal < m_set->firstOrdinal || *ordinal - m_set->firstOrdinal >= m_set->replicas) {
        if (record.info)
            m_surplus[*ordinal] = index;
        else if (const auto found = m_surplus.find(*ordinal); found != m_surplus.end() && found->second == index)
            m_surplus.erase(found);
        return;
    }
    const auto position = static_cast<std::size_t>(*ordinal - m_set->firstOrdinal);
    Slot& slot = m_slots[position];
    // Word of a pod that has gone may come after its successor is made.
    if (slot.pod > index)
        return;
    m_currentPods -= slot.isCurrent ? 1 : 0;
    slot = {record.info ? index : noPod, isActive(record) && m_set->revisionOf(pod) == m_set->currentRevision};
    m_currentPods += slot.isCurrent ? 1 : 0;
    m_unsettled.erase(position);
    m_outdated.erase(position);
    if (!m_census.isAvailable(index))
        m_unsettled.insert(position);
    if (isActive(record) && !m_set->isUpdated(pod))
        m_outdated.insert(position);
}

} // namespace schedlab
