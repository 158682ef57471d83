#pragma once

#include "core/api/selector.h"

#include <string>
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

} // namespace schedlab
