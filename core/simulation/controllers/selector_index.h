#pragma once

#include "core/api/selector.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace schedlab {

/// Finds the selectors that match an object without trying them all.
template <typename Item>
class SelectorIndex {
public:
    /// The selector must outlive the index.
    void add(Symbol ns, const LabelSelector& selector, Item item) {
        Shelves& shelves = m_byNamespace[ns];
        // Many workloads share a label such as `app`, so the emptiest shelf is the best.
        std::vector<Entry>* best = nullptr;
        for (const Requirement& requirement : selector.requirements) {
            if (requirement.op != Operator::In || requirement.values.size() != 1)
                continue;
            std::vector<Entry>& shelf = shelves.byLabel[pairKey(requirement.key, requirement.values.front())];
            if (!best || shelf.size() < best->size())
                best = &shelf;
        }
        (best ? *best : shelves.others).push_back({&selector, std::move(item)});
    }

    template <typename Visit>
    void forEachMatch(const ObjectMeta& object, Visit visit) const {
        const auto shelves = m_byNamespace.find(object.ns);
        if (shelves == m_byNamespace.end())
            return;
        const auto search = [&](const std::vector<Entry>& shelf) {
            for (const Entry& entry : shelf)
                if (entry.selector->matches(object.labels))
                    visit(entry.item);
        };
        for (const auto& [key, value] : object.labels)
            if (const auto shelf = shelves->second.byLabel.find(pairKey(key, value));
                shelf != shelves->second.byLabel.end())
                search(shelf->second);
        search(shelves->second.others);
    }

private:
    struct Entry {
        const LabelSelector* selector;
        Item item;
    };
    struct Shelves {
        std::unordered_map<std::uint64_t, std::vector<Entry>> byLabel;
        std::vector<Entry> others;
    };

    std::unordered_map<Symbol, Shelves> m_byNamespace;
};

} // namespace schedlab
