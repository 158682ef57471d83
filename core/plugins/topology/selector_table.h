#pragma once

#include "core/api/selector.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace schedlab {

/// Builds a hash-map key out of symbols and numbers.
class StructuralKey {
public:
    StructuralKey& add(std::size_t number) {
        m_key.push_back(static_cast<char32_t>(number));
        return *this;
    }
    StructuralKey& add(const std::vector<Symbol>& symbols) {
        add(symbols.size());
        for (const Symbol symbol : symbols)
            add(symbol.id());
        return *this;
    }
    StructuralKey& add(const LabelSelector& selector) {
        add(selector.requirements.size());
        for (const auto& [key, op, values] : selector.requirements)
            add(key.id()).add(static_cast<std::size_t>(op)).add(values);
        return *this;
    }
    template <typename T>
    StructuralKey& add(const std::optional<T>& optional) {
        return optional ? add(1).add(*optional) : add(0);
    }
    const std::u32string& get() const { return m_key; }

private:
    std::u32string m_key;
};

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
        for (Entry* entry : m_unanchored)
            visit(*entry);
        if (m_anchored.empty())
            return;
        for (const auto& [key, value] : labels)
            if (const auto bucket = m_anchored.find(pairKey(key, value)); bucket != m_anchored.end())
                for (Entry* entry : bucket->second)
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

} // namespace schedlab
