#include "core/base/symbol.h"

#include <array>
#include <memory>
#include <mutex>
#include <unordered_map>

namespace schedlab {
namespace {

/// Strings live in chunks that never move, so reading one takes no lock.
class SymbolTable {
public:
    SymbolTable() { intern({}); }

    std::uint32_t intern(std::string_view text) {
        const std::scoped_lock lock(m_mutex);
        if (const auto found = m_ids.find(text); found != m_ids.end())
            return found->second;
        const auto id = static_cast<std::uint32_t>(m_ids.size());
        auto& chunk = m_chunks[id / chunkSize];
        if (!chunk)
            chunk = std::make_unique<Chunk>();
        m_ids.emplace((*chunk)[id % chunkSize] = text, id);
        return id;
    }

    const std::string& text(std::uint32_t id) const { return (*m_chunks[id / chunkSize])[id % chunkSize]; }

private:
    static constexpr std::uint32_t chunkSize = 1U << 14U;
    using Chunk = std::array<std::string, chunkSize>;

    std::mutex m_mutex;
    std::unordered_map<std::string_view, std::uint32_t> m_ids;
    std::array<std::unique_ptr<Chunk>, (1ULL << 32U) / chunkSize> m_chunks;
};

SymbolTable& symbolTable() {
    static SymbolTable table;
    return table;
}

} // namespace

Symbol::Symbol(std::string_view text) {
    // Manifests repeat the same few strings: a small cache per thread keeps them off the lock.
    thread_local std::array<std::uint32_t, 4096> recent{};
    auto& cached = recent[std::hash<std::string_view>{}(text) % recent.size()];
    if (symbolTable().text(cached) != text)
        cached = symbolTable().intern(text);
    m_id = cached;
}

const std::string& Symbol::str() const {
    return symbolTable().text(m_id);
}

} // namespace schedlab
