#pragma once

#include "core/api/names.h"
#include "core/api/selector.h"

#include <algorithm>
#include <set>
#include <span>
#include <unordered_map>
#include <vector>

namespace schedlab::volumes {

/// Objects that only some nodes can reach, filed under a label that such a node must have. With a
/// disk on each of 5,000 nodes, a node then looks at its own disk and not at all of them.
template <typename Item, typename Order>
class ByNodeLabel {
public:
    using Bucket = std::set<const Item*, Order>;

    /// Adds or removes the item for one of the alternative terms by which a node can reach it.
    void file(const Item& item, std::span<const Requirement> term, bool present) {
        const Requirement* narrowest = nullptr;
        for (const Requirement& requirement : term)
            if (requirement.op == Operator::In && (!narrowest || requirement.key == names::hostnameLabel))
                narrowest = &requirement;
        if (!narrowest) {
            update(m_unfiled, item, present);
            return;
        }
        if (std::ranges::find(m_keys, narrowest->key) == m_keys.end())
            m_keys.push_back(narrowest->key);
        for (const Symbol value : narrowest->values)
            update(m_buckets[pairKey(narrowest->key, value)], item, present);
    }

    /// Visits, in no fixed order, buckets that together hold all that a node with these labels can reach, and more.
    template <typename Visit>
    void visit(const Labels& labels, Visit visitBucket) const {
        if (!m_unfiled.empty())
            visitBucket(m_unfiled);
        for (const Symbol key : m_keys)
            if (const Symbol* value = labels.find(key))
                if (const auto found = m_buckets.find(pairKey(key, *value)); found != m_buckets.end())
                    visitBucket(found->second);
    }

private:
    static void update(Bucket& bucket, const Item& item, bool present) {
        if (present)
            bucket.insert(&item);
        else
            bucket.erase(&item);
    }

    std::vector<Symbol> m_keys;
    std::unordered_map<std::uint64_t, Bucket> m_buckets;
    Bucket m_unfiled;
};

} // namespace schedlab::volumes
