#pragma once

#include "core/api/selector.h"

#include <list>
#include <unordered_map>
#include <vector>

namespace schedlab {

/// Finds, among many selectors, the few that a set of labels might match. Each is filed under
/// the values of one of its `In` requirements.
template <typename Entry>
class SelectorTable {
public:
    void add(const LabelSelector& selector, Entry* entry) {
        const Requirement* anchor = nullptr;
        for (const Requirement& requirement : selector.requirements)
            if (requirement.op == Operator::In && (!anchor || crowding(requirement) < crowding(*anchor)))
                anchor = &requirement;
        if (!anchor) {
            m_unanchored.push_back(entry);
            return;
        }
        for (const Symbol value : anchor->values)
            if (auto& bucket = m_anchored[pairKey(anchor->key, value)]; bucket.empty() || bucket.back() != entry)
                bucket.push_back(entry);
    }

    /// Visits every entry whose selector matches, once, and some others.
    template <typename Visit>
    void forEachCandidate(const Labels& labels, Visit visit) const {
        if (!m_anchored.empty())
            for (const auto& [key, value] : labels)
                if (const auto bucket = m_anchored.find(pairKey(key, value)); bucket != m_anchored.end())
                    for (Entry* entry : bucket->second)
                        visit(*entry);
        for (Entry* entry : m_unanchored)
            visit(*entry);
    }

private:
    std::size_t crowding(const Requirement& requirement) const {
        std::size_t entries = 0;
        for (const Symbol value : requirement.values)
            if (const auto bucket = m_anchored.find(pairKey(requirement.key, value)); bucket != m_anchored.end())
                entries += bucket->second.size();
        return entries;
    }

    std::unordered_map<std::uint64_t, std::vector<Entry*>> m_anchored;
    std::vector<Entry*> m_unanchored;
};

/// Finds the items, such as Services or budgets, whose selector matches an object of their namespace.
template <typename Item>
class SelectorIndex {
public:
    SelectorIndex() = default;
    /// Not copyable: its tables point to its entries.
    SelectorIndex(SelectorIndex&&) noexcept = default;
    SelectorIndex& operator=(SelectorIndex&&) noexcept = default;

    void add(Symbol ns, const LabelSelector& selector, Item item) {
        m_byNamespace[ns].add(selector, &m_entries.emplace_back(Entry{selector, std::move(item)}));
    }
    bool empty() const { return m_entries.empty(); }

    template <typename Visit>
    void forEachMatch(const ObjectMeta& object, Visit visit) const {
        if (const auto table = m_byNamespace.find(object.ns); table != m_byNamespace.end())
            table->second.forEachCandidate(object.labels, [&](const Entry& entry) {
                if (entry.selector.matches(object.labels))
                    visit(entry.item);
            });
    }

private:
    struct Entry {
        LabelSelector selector;
        Item item;
    };

    std::list<Entry> m_entries;
    std::unordered_map<Symbol, SelectorTable<const Entry>> m_byNamespace;
};

} // namespace schedlab
