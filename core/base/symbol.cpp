#include "core/base/symbol.h"

#include "core/base/short_text.h"

#include <array>
#include <mutex>
#include <utility>
#include <vector>

namespace schedlab {
namespace {

constexpr std::uint32_t chunkSize = 1U << 12U;
/// Strings live in chunks that never move and are never freed, so reading one takes no lock.
constinit std::array<std::string*, (1ULL << 32U) / chunkSize> chunks{};

/// Not of 0, the empty string, which is there before any chunk.
const std::string& textOf(std::uint32_t id) {
    return chunks[id / chunkSize][id % chunkSize];
}

class SymbolTable {
public:
    /// `text` must not be empty.
    std::uint32_t intern(std::string_view text, std::uint32_t hash) {
        const std::scoped_lock lock(m_mutex);
        const std::size_t mask = m_slots.size() - 1;
        std::size_t position = hash & mask;
        for (; m_slots[position].id != 0; position = (position + 1) & mask)
            if (m_slots[position].hash == hash && textOf(m_slots[position].id) == text)
                return m_slots[position].id;
        const std::uint32_t id = m_count++;
        std::string*& chunk = chunks[id / chunkSize];
        if (!chunk)
            chunk = new std::string[chunkSize];
        chunk[id % chunkSize] = text;
        m_slots[position] = {hash, id};
        if (m_count > m_slots.size() / 2)
            grow();
        return id;
    }

private:
    /// One flat array, probed in line: std::unordered_map costs an allocation and several cache misses a name.
    struct Slot {
        std::uint32_t hash = 0;
        /// 0, the id of the empty string, marks a free slot.
        std::uint32_t id = 0;
    };

    void grow() {
        for (const Slot slot : std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 2))) {
            if (slot.id == 0)
                continue;
            std::size_t position = slot.hash & (m_slots.size() - 1);
            while (m_slots[position].id != 0)
                position = (position + 1) & (m_slots.size() - 1);
            m_slots[position] = slot;
        }
    }

    std::mutex m_mutex;
    /// Its size is a power of two.
    std::vector<Slot> m_slots = std::vector<Slot>(1U << 15U);
    std::uint32_t m_count = 1;
};

SymbolTable& symbolTable() {
    static SymbolTable& table = *new SymbolTable;
    return table;
}

} // namespace

Symbol::Symbol(std::string_view text) {
    if (text.empty())
        return;
    // Manifests repeat the same few strings: a small cache per thread keeps them off the lock.
    thread_local std::array<std::uint32_t, 4096> recent{};
    const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>{}(text));
    auto& cached = recent[hash % recent.size()];
    if (cached == 0 || !isSameText(textOf(cached), text))
        cached = symbolTable().intern(text, hash);
    m_id = cached;
}

const std::string& Symbol::str() const {
    if (m_id != 0)
        return textOf(m_id);
    static const std::string& empty = *new std::string;
    return empty;
}

} // namespace schedlab
