#pragma once

#include "core/base/symbol.h"

#include <algorithm>
#include <initializer_list>
#include <utility>
#include <vector>

namespace schedlab {

/// A small map in written order. Labels and resource lists are so short that a scan beats a hash.
template <typename Value>
class SymbolMap {
public:
    using Entry = std::pair<Symbol, Value>;

    SymbolMap() = default;
    SymbolMap(std::initializer_list<Entry> entries) : m_entries(entries) {}

    const Value* find(Symbol key) const {
        for (const Entry& entry : m_entries)
            if (entry.first == key)
                return &entry.second;
        return nullptr;
    }
    bool contains(Symbol key) const { return find(key) != nullptr; }
    /// The value, or a default one when the key is absent.
    Value get(Symbol key) const {
        const Value* found = find(key);
        return found ? *found : Value{};
    }
    Value& operator[](Symbol key) {
        for (Entry& entry : m_entries)
            if (entry.first == key)
                return entry.second;
        return m_entries.emplace_back(key, Value{}).second;
    }
    void erase(Symbol key) {
        std::erase_if(m_entries, [key](const Entry& entry) { return entry.first == key; });
    }

    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    bool empty() const { return m_entries.empty(); }
    std::size_t size() const { return m_entries.size(); }
    void reserve(std::size_t count) { m_entries.reserve(count); }

    /// Order does not count.
    bool operator==(const SymbolMap& other) const { return std::ranges::is_permutation(m_entries, other.m_entries); }

private:
    std::vector<Entry> m_entries;
};

} // namespace schedlab
