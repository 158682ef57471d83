#include "core/base/symbol.h"

#include <array>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <utility>
#include <vector>

namespace schedlab {
namespace {

/// Strings live in chunks that never move, so reading one takes no lock.
class SymbolTable {
public:
    SymbolTable() { m_chunks[0] = std::make_unique<Chunk>(); }

    /// `text` must not be empty.
    std::uint32_t intern(std::string_view text, std::uint32_t hash) {
        const std::scoped_lock lock(m_mutex);
        std::size_t position = hash % m_slots.size();
        for (; m_slots[position].id != 0; position = (position + 1) % m_slots.size())
            if (m_slots[position].hash == hash && this->text(m_slots[position].id) == text)
                return m_slots[position].id;
        const std::uint32_t id = m_count++;
        auto& chunk = m_chunks[id / chunkSize];
        if (!chunk)
            chunk = std::make_unique<Chunk>();
        (*chunk)[id % chunkSize] = text;
        m_slots[position] = {hash, id};
        if (m_count > m_slots.size() / 2)
            grow();
        return id;
    }

    const std::string& text(std::uint32_t id) const { return (*m_chunks[id / chunkSize])[id % chunkSize]; }

private:
    static constexpr std::uint32_t chunkSize = 1U << 14U;
    using Chunk = std::array<std::string, chunkSize>;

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
            std::size_t position = slot.hash % m_slots.size();
            while (m_slots[position].id != 0)
                position = (position + 1) % m_slots.size();
            m_slots[position] = slot;
        }
    }

    std::mutex m_mutex;
    std::vector<Slot> m_slots = std::vector<Slot>(chunkSize);
    std::uint32_t m_count = 1;
    std::array<std::unique_ptr<Chunk>, (1ULL << 32U) / chunkSize> m_chunks;
};

SymbolTable& symbolTable() {
    static SymbolTable table;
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
    if (symbolTable().text(cached) != text)
        cached = symbolTable().intern(text, hash);
    m_id = cached;
}

const std::string& Symbol::str() const {
    return symbolTable().text(m_id);
}

} // namespace schedlab
