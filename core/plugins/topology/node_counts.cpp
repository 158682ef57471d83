#include "core/plugins/topology/node_counts.h"

namespace schedlab {

void NodeCounts::Sums::add(NodeIndex node, std::int32_t delta) {
    if (const Domain domain = topology->domainOf(node); domain != noDomain)
        byDomain[static_cast<std::size_t>(domain)] += delta;
}

void NodeCounts::add(NodeIndex node, std::int32_t delta) {
    const auto at = std::ranges::lower_bound(m_entries, node, {}, &Entry::node);
    if (at == m_entries.end() || at->node != node)
        m_entries.insert(at, {node, delta});
    else if (at->count + delta == 0)
        m_entries.erase(at);
    else
        at->count += delta;
    for (Sums& sums : m_sums)
        sums.add(node, delta);
}

std::vector<std::int32_t> NodeCounts::byDomain(const TopologyPtr& topology) const {
    if (const auto kept = std::ranges::find(m_sums, topology, &Sums::topology); kept != m_sums.end())
        return kept->byDomain;
    std::erase_if(m_sums, [&](const Sums& outdated) { return outdated.topology->key == topology->key; });
    Sums sums{topology, std::vector<std::int32_t>(topology->values.size())};
    for (const auto [node, count] : m_entries)
        sums.add(node, count);
    // So what is kept takes at most a few times the memory of the entries.
    constexpr std::size_t fewestEntries = 32;
    constexpr std::size_t mostDomainsAnEntry = 16;
    if (m_entries.size() >= std::max(fewestEntries, topology->values.size() / mostDomainsAnEntry))
        m_sums.push_back(sums);
    return std::move(sums.byDomain);
}

} // namespace schedlab
