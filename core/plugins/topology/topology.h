#pragma once

#include "core/framework/cluster.h"

#include <memory>
#include <unordered_map>
#include <vector>

namespace schedlab {

/// Numbers the values of one topology key: its zones, racks or hosts.
using Domain = std::int32_t;
inline constexpr Domain noDomain = -1;

/// How one label key divides the nodes.
struct Topology {
    Symbol key;
    /// The label value of each domain.
    std::vector<Symbol> values;
    /// By Domain: its node, or noNode when it has several.
    std::vector<NodeIndex> onlyNodes;
    /// By NodeIndex.
    std::vector<Domain> domains;
    /// The domain whose value is the empty string, if any.
    Domain emptyValue = noDomain;
    bool coversAllNodes = true;
    bool hasOneNodeEach = true;

    /// noDomain when the node lacks the label, or does not exist.
    Domain domainOf(NodeIndex node) const {
        return static_cast<std::size_t>(node) < domains.size() ? domains[static_cast<std::size_t>(node)] : noDomain;
    }
    Symbol valueOf(Domain domain) const {
        return domain == noDomain ? Symbol() : values[static_cast<std::size_t>(domain)];
    }
    /// `key=value`, or for a host just its name.
    std::string describe(Domain domain) const;
};
using TopologyPtr = std::shared_ptr<const Topology>;

class TopologyIndex final : public ClusterIndex {
public:
    explicit TopologyIndex(const Cluster& cluster) : m_cluster(cluster) {}

    const TopologyPtr& of(Symbol key);
    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override;

private:
    const Cluster& m_cluster;
    std::unordered_map<Symbol, TopologyPtr> m_topologies;
    /// By the id of a label value, its domain while a Topology is being made; noDomain otherwise.
    std::vector<Domain> m_domainOfValue;
};

} // namespace schedlab
