#include "core/plugins/topology/topology.h"

namespace schedlab {

std::string Topology::describe(Domain domain) const {
    const Symbol value = values[static_cast<std::size_t>(domain)];
    if (key == names::hostnameLabel)
        return value.str();
    if (key != names::zoneLabel)
        return fmt::format("{}={}", key, value);
    return value.str().starts_with("zone") ? value.str() : fmt::format("zone {}", value);
}

const TopologyPtr& TopologyIndex::of(Symbol key) {
    TopologyPtr& cached = m_topologies[key];
    if (cached)
        return cached;
    Topology topology{.key = key, .domains = std::vector<Domain>(m_cluster.nodeSlots(), noDomain)};
    std::unordered_map<Symbol, Domain> byValue;
    for (const NodeIndex node : m_cluster.nodeOrder()) {
        const Symbol* value = m_cluster.node(node).node->meta.labels.find(key);
        if (!value) {
            topology.coversAllNodes = false;
            continue;
        }
        const auto [entry, isNew] = byValue.try_emplace(*value, static_cast<Domain>(topology.values.size()));
        if (isNew)
            topology.values.push_back(*value);
        if (value->empty())
            topology.emptyValue = entry->second;
        topology.domains[static_cast<std::size_t>(node)] = entry->second;
    }
    return cached = std::make_shared<Topology>(std::move(topology));
}

void TopologyIndex::objectChanged(const ObjectPtr& before, const ObjectPtr& after) {
    if ((after ? after : before)->kind == Kind::Node &&
        (!before || !after || before->meta.labels != after->meta.labels))
        m_topologies.clear();
}

} // namespace schedlab
