#include "core/plugins/preemption/search_memory.h"

#include "core/framework/replica_series.h"

namespace schedlab {

SearchMemory::Result SearchMemory::searchOn(NodeIndex node, VictimSearch& search, const CycleState& state) {
    const auto searchNow = [&] {
        const Status status = search.searchOn(node);
        return Result{status, status.isSuccess() ? search.cost() : EvictionCost()};
    };
    const auto* series = state.find<ReplicaSeries>();
    if (!series)
        return searchNow();
    m_entries.resize(m_cluster.nodeSlots());
    Entry& entry = m_entries[static_cast<std::size_t>(node)];
    if (entry.series != series->number || (entry.budgetChanges != m_budgetChanges && !entry.result.status.isRejected()))
        entry = {series->number, m_budgetChanges, searchNow()};
    return entry.result;
}

void SearchMemory::forget(NodeIndex node) {
    if (node != noNode && node < std::ssize(m_entries))
        m_entries[static_cast<std::size_t>(node)].series = 0;
}

void SearchMemory::podChanged(const PodRecord& before, const PodRecord& after) {
    for (const NodeIndex node : {before.node, before.nominatedNode, after.node, after.nominatedNode})
        forget(node);
}

void SearchMemory::objectChanged(const ObjectPtr& before, const ObjectPtr& after) {
    if ((after ? after : before)->kind == Kind::PodDisruptionBudget)
        ++m_budgetChanges;
    else if (after && after->kind == Kind::Node)
        forget(m_cluster.findNode(after->meta.name)->index);
}

} // namespace schedlab
