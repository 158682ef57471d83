#include "core/plugins/topology/pod_counts.h"

#include "core/plugins/topology/structural_key.h"

#include <unordered_set>

namespace schedlab {

bool PodQuery::matches(const Pod& pod) const {
    return (!namespaces || std::ranges::count(*namespaces, pod.meta.ns) > 0) &&
           (countsTerminating || !pod.meta.deletionTimestamp) && selector.matches(pod.meta.labels);
}

PodCountIndex::PodCountIndex(const Cluster& cluster) : m_cluster(cluster) {
    std::unordered_set<Symbol> seen;
    for (const PodRecord& record : cluster.pods())
        if (record.info)
            seen.insert(record.info->pod->meta.ns);
    m_namespaces.insert(seen.begin(), seen.end());
}

const NodeCounts& PodCountIndex::count(const PodQuery& query) {
    const auto key =
        StructuralKey().add(query.namespaces).add(query.selector).add(query.countsTerminating ? 1 : 0).get();
    const auto [entry, isNew] = m_counters.try_emplace(key);
    Counter& counter = entry->second;
    if (!isNew || (query.namespaces && query.namespaces->empty()))
        return counter.counts;
    counter.query = query;
    for (const PodIndex pod : candidates(query.selector))
        if (const PodRecord& record = m_cluster.pod(pod); query.matches(*record.info->pod))
            counter.counts.add(record.node, 1);
    m_countersByLabel.add(query.selector, &counter);
    return counter.counts;
}

PodCountIndex::PodsByValue& PodCountIndex::podsByValue(Symbol key) {
    const auto [entry, isNew] = m_podsByLabel.try_emplace(key);
    if (isNew)
        for (const PodRecord& record : m_cluster.pods())
            if (const Symbol* value = record.isOnNode() ? record.info->pod->meta.labels.find(key) : nullptr)
                entry->second[*value].push_back(record.info->index);
    return entry->second;
}

/// The pods on nodes that meet the narrowest `In` requirement; all of them when there is none.
std::vector<PodIndex> PodCountIndex::candidates(const LabelSelector& selector) {
    const Requirement* narrowest = nullptr;
    std::size_t fewest = 0;
    for (const Requirement& requirement : selector.requirements) {
        if (requirement.op != Operator::In)
            continue;
        std::size_t size = 0;
        for (const Symbol value : requirement.values)
            size += podsByValue(requirement.key)[value].size();
        if (!narrowest || size < fewest) {
            narrowest = &requirement;
            fewest = size;
        }
    }
    std::vector<PodIndex> pods;
    if (narrowest) {
        for (const Symbol value : std::unordered_set<Symbol>(narrowest->values.begin(), narrowest->values.end()))
            std::ranges::copy(podsByValue(narrowest->key)[value], std::back_inserter(pods));
        return pods;
    }
    for (const PodRecord& record : m_cluster.pods())
        if (record.isOnNode())
            pods.push_back(record.info->index);
    return pods;
}

void PodCountIndex::podChanged(const PodRecord& before, const PodRecord& after) {
    if (after.info && !before.info)
        m_namespaces.insert(after.info->pod->meta.ns);
    if (before.node == after.node && before.info == after.info)
        return;
    if (before.isOnNode())
        update(before, -1);
    if (after.isOnNode())
        update(after, 1);
}

void PodCountIndex::update(const PodRecord& record, std::int32_t delta) {
    const Pod& pod = *record.info->pod;
    for (const auto& [key, value] : pod.meta.labels) {
        const auto indexed = m_podsByLabel.find(key);
        if (indexed == m_podsByLabel.end())
            continue;
        std::vector<PodIndex>& pods = indexed->second[value];
        if (delta > 0) {
            pods.push_back(record.info->index);
        } else {
            // Stepping back takes out the latest pod first.
            *std::find(pods.rbegin(), pods.rend(), record.info->index) = pods.back();
            pods.pop_back();
        }
    }
    m_countersByLabel.forEachCandidate(pod.meta.labels, [&](Counter& counter) {
        if (counter.query.matches(pod))
            counter.counts.add(record.node, delta);
    });
}

} // namespace schedlab
