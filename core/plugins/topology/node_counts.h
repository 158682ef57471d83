#pragma once

#include "core/framework/node_info.h"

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

    void add(NodeIndex node, std::int32_t delta) {
        const auto at = std::ranges::lower_bound(m_entries, node, {}, &Entry::node);
        if (at == m_entries.end() || at->node != node)
            m_entries.insert(at, {node, delta});
        else if (at->count + delta == 0)
            m_entries.erase(at);
        else
            at->count += delta;
    }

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
    std::vector<Entry> m_entries;
};

} // namespace schedlab
