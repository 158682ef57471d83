#include "core/scheduler/batch_filter.h"

#include "core/framework/node_columns.h"
#include "core/framework/replica_series.h"

namespace schedlab {

BatchFilter::BatchFilter(const Framework& framework, const FilterChain& filters, CycleState& state,
                         std::span<const Status> preFilterStatuses)
    : m_framework(framework),
      m_filters(filters),
      m_state(state),
      m_preFilterStatuses(preFilterStatuses),
      m_columns(NodeColumns::of(state.cluster())),
      m_onPlainNodes(filters.onPlainNodes(state, m_room)) {}

ReplicaMemory::Series* BatchFilter::series() {
    if (!m_recall) {
        m_recall = m_state.cluster().index<ReplicaMemory>().recall(m_state, m_framework, m_preFilterStatuses);
        if (m_recall->isWorthUsing && m_recall->series->knowsAllFilters())
            m_state.write(ReplicaSeries{m_recall->series->began});
    }
    return m_recall->isWorthUsing ? m_recall->series : nullptr;
}

std::vector<FilterResult> BatchFilter::runEveryFilter(NodeList nodes) {
    ReplicaMemory::Series* known = series();
    return known ? m_state.cluster().index<ReplicaMemory>().filter(*known, m_filters, m_state, nodes)
                 : m_filters.runAll(m_state, nodes);
}

std::vector<FilterResult> BatchFilter::run(std::size_t first, std::size_t count) {
    const NodeList batch = m_columns.nodes().subspan(first, count);
    const bool needsOnlyRoom = m_onPlainNodes.isEmpty();
    const bool isRemembered = !needsOnlyRoom && series() && series()->knowsSomeOf(m_onPlainNodes);
    const std::vector<std::uint32_t> inDoubt =
        isRemembered ? std::vector<std::uint32_t>() : m_columns.inDoubt(m_room, first, count);
    std::vector<FilterResult> results;
    if (isRemembered || inDoubt.size() > count / (needsOnlyRoom ? 2 : 4)) {
        results = runEveryFilter(batch);
    } else {
        // Asking the remaining filters about the few nodes in doubt too takes less than leaving those out.
        if (!needsOnlyRoom)
            results = m_onPlainNodes.runAll(m_state, batch);
        if (!inDoubt.empty()) {
            results.resize(count);
            for (const std::uint32_t offset : inDoubt)
                results[offset] = {};
            m_filters.runSome(m_state, batch, inDoubt, results);
        }
    }
    if (m_recall && m_recall->series)
        m_recall->series->nodesSeen += count;
    return results;
}

} // namespace schedlab
