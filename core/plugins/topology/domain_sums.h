#pragma once

#include "core/plugins/topology/node_counts.h"
#include "core/plugins/topology/topology.h"

namespace schedlab {

/// Sums counts on nodes into their domains, for any number of topology keys.
class DomainSums {
public:
    /// Adds `factor` times each count. Returns how many pods were on nodes that have the key.
    std::int64_t add(const TopologyPtr& topology, const NodeCounts& counts, std::int64_t factor = 1) {
        if (counts.empty())
            return 0;
        auto layer = std::ranges::find(m_layers, topology, &Layer::topology);
        if (layer == m_layers.end())
            layer = m_layers.insert(layer, {topology, std::vector<std::int64_t>(topology->values.size())});
        std::int64_t pods = 0;
        if (counts.all().size() > layer->sums.size()) {
            const std::vector<std::int32_t> byDomain = counts.byDomain(topology);
            for (std::size_t domain = 0; domain < byDomain.size(); ++domain) {
                layer->sums[domain] += factor * byDomain[domain];
                pods += byDomain[domain];
            }
            return pods;
        }
        for (const auto [node, count] : counts) {
            if (const Domain domain = topology->domainOf(node); domain != noDomain) {
                layer->sums[static_cast<std::size_t>(domain)] += factor * count;
                pods += count;
            }
        }
        return pods;
    }

    /// The sum over all the domains that the node is in.
    std::int64_t at(NodeIndex node) const {
        std::int64_t sum = 0;
        for (const auto& [topology, sums] : m_layers)
            if (const Domain domain = topology->domainOf(node); domain != noDomain)
                sum += sums[static_cast<std::size_t>(domain)];
        return sum;
    }

private:
    struct Layer {
        TopologyPtr topology;
        std::vector<std::int64_t> sums;
    };
    std::vector<Layer> m_layers;
};

} // namespace schedlab
