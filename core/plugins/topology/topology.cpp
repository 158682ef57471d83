#include "core/plugins/topology/topology.h"
#include "core/framework/cause_words.h"

namespace schedlab {

std::string Topology::describe(Domain domain) const {
    return describeDomain(key, valueOf(domain));
}

const TopologyPtr& TopologyIndex::of(Symbol key) {
    TopologyPtr& cached = m_topologies[key];
    if (cached)
        return cached;
    Topology topology{.key = key, .domains = std::vector<Domain>(m_cluster.nodeSlots(), noDomain)};
    for (const NodeIndex node : m_cluster.nodeOrder()) {
        const Symbol* value = m_cluster.node(node).node->meta.labels.find(key);
        if (!value) {
            topology.coversAllNodes = false;
            continue;
        }
        if (value->id() >= m_domainOfValue.size())
            m_domainOfValue.resize(value->id() + std::size_t{1}, noDomain);
        Domain& domain = m_domainOfValue[value->id()];
        if (domain == noDomain) {
            domain = static_cast<Domain>(topology.values.size());
            topology.values.push_back(*value);
            topology.onlyNodes.push_back(node);
        } else {
            topology.onlyNodes[static_cast<std::size_t>(domain)] = noNode;
            topology.hasOneNodeEach = false;
        }
        if (value->empty())
            topology.emptyValue = domain;
        topology.domains[static_cast<std::size_t>(node)] = domain;
    }
    for (const Symbol value : topology.values)
        m_domainOfValue[value.id()] = noDomain;
    return cached = std::make_shared<Topology>(std::move(topology));
}

void TopologyIndex::objectChanged(const ObjectPtr& before, const ObjectPtr& after) {
    if ((after ? after : before)->kind == Kind::Node &&
        (!before || !after || before->meta.labels != after->meta.labels))
        m_topologies.clear();
}

} // namespace schedlab
