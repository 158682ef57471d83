#pragma once

#include "core/plugins/topology/topology.h"

#include <algorithm>
#include <span>
#include <vector>

namespace schedlab {

/// A count for each of the few nodes where it is not zero, in node order.
class NodeCounts {
public:
    struct Entry {
        NodeIndex node;
        std::int32_t count;
    };

    void add(NodeIndex node, std::int32_t delta);

    /// The sums by Domain. Once there are many entries, they are kept up to date and not added up again.
    std::vector<std::int32_t> byDomain(const TopologyPtr& topology) const;
    /// The node's entry alone, if it has one.
    std::span<const Entry> of(NodeIndex node) const {
        const auto [first, last] = std::ranges::equal_range(m_entries, node, {}, &Entry::node);
        return {first, last};
    }
    std::span<const Entry> all() const { return m_entries; }

    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    bool empty() const { return m_entries.empty(); }

private:
    struct Sums {
        TopologyPtr topology;
        std::vector<std::int32_t> byDomain;

        void add(NodeIndex node, std::int32_t delta);
    };

    std::vector<Entry> m_entries;
    /// At most one for each topology key.
    mutable std::vector<Sums> m_sums;
};

} // namespace schedlab
