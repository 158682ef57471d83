#include "core/base/symbol.h"

#include "core/base/short_text.h"

#include <atomic>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace schedlab {

constinit std::array<std::string*, Symbol::chunkCount> Symbol::chunks{};

/// Finding a symbol takes no lock and writes nothing, so threads that read manifests side by side do not slow each
/// other. Adding one locks only a shard.
class Symbol::Table {
public:
    /// `text` must not be empty.
    [[gnu::noinline]] Symbol intern(std::string_view text) {
        const std::uint64_t hash = hashOfText(text);
        Shard& shard = m_shards[(hash >> 32U) % m_shards.size()];
        const auto low = static_cast<std::uint32_t>(hash);
        const Symbol known = probe(*shard.slots.load(std::memory_order_acquire), low, text).second;
        return known.empty() ? add(shard, low, text) : known;
    }

private:
    struct alignas(8) Entry {
        std::uint32_t hash = 0;
        /// Empty in a free slot.
        Symbol symbol;
    };
    /// Probed in line. Its size is a power of two, and it is at most half full.
    using Slots = std::vector<std::atomic<Entry>>;

    static constexpr std::size_t cacheLine = 64;

    /// Adding a symbol takes less than letting go of a std::mutex does.
    class SpinLock {
    public:
        void lock() {
            while (m_isHeld.exchange(true, std::memory_order_acquire))
                std::this_thread::yield();
        }
        void unlock() { m_isHeld.store(false, std::memory_order_release); }

    private:
        std::atomic<bool> m_isHeld = false;
    };

    struct Shard {
        Shard() { slots = &generations.emplace_back(2048); }

        alignas(cacheLine) std::atomic<Slots*> slots;
        alignas(cacheLine) SpinLock mutex;
        std::size_t count = 0;
        /// Another thread may still be reading one that is outgrown.
        std::deque<Slots> generations;
    };

    /// The slot that has the text, or else the free one that would.
    [[gnu::always_inline]] static std::pair<std::size_t, Symbol> probe(const Slots& slots, std::uint32_t hash,
                                                                       std::string_view text) {
        for (std::size_t position = hash;; ++position) {
            position &= slots.size() - 1;
            const Entry entry = slots[position].load(std::memory_order_acquire);
            if (entry.symbol.empty() || (entry.hash == hash && isSameText(entry.symbol.str(), text)))
                return {position, entry.symbol};
        }
    }

    [[gnu::noinline]] Symbol add(Shard& shard, std::uint32_t hash, std::string_view text) {
        const std::scoped_lock lock(shard.mutex);
        Slots& slots = shard.generations.back();
        auto [position, symbol] = probe(slots, hash, text);
        if (!symbol.empty())
            return symbol;
        symbol.m_id = nextId();
        chunks[symbol.m_id / chunkSize][symbol.m_id % chunkSize] = text;
        slots[position].store({hash, symbol}, std::memory_order_release);
        if (++shard.count > slots.size() / 2)
            grow(shard);
        return symbol;
    }

    static void grow(Shard& shard) {
        const Slots& outgrown = shard.generations.back();
        Slots& slots = shard.generations.emplace_back(outgrown.size() * 2);
        for (const Entry entry : outgrown)
            if (!entry.symbol.empty())
                slots[probe(slots, entry.hash, {}).first].store(entry, std::memory_order_relaxed);
        shard.slots.store(&slots, std::memory_order_release);
    }

    /// A thread takes many at once, so that two do not write to the same cache line.
    std::uint32_t nextId() {
        constexpr std::uint32_t atOnce = 128;
        thread_local std::uint32_t next = 0;
        if (next % atOnce == 0) {
            const std::scoped_lock lock(m_idMutex);
            next = std::exchange(m_idsTaken, m_idsTaken + atOnce);
            if (next % chunkSize == 0)
                chunks[next / chunkSize] = new std::string[chunkSize];
            next += next == 0 ? 1 : 0; // The empty string's.
        }
        return next++;
    }

    std::array<Shard, 16> m_shards;
    std::mutex m_idMutex;
    std::uint32_t m_idsTaken = 0;
};

Symbol::Symbol(std::string_view text) {
    static Table& table = *new Table;
    if (text.size() > 16) {
        *this = table.intern(text);
    } else if (!text.empty()) {
        // Manifests repeat the same few short words, and finding one here takes a single read.
        struct Recent {
            std::uint64_t first = 0;
            std::uint64_t last = 0;
            std::uint32_t size = 0;
            Symbol symbol;
        };
        thread_local std::array<Recent, 256> recents{};
        std::uint64_t first = 0;
        std::uint64_t last = 0;
        forEachWord(text, [&](std::uint64_t word) { first = std::exchange(last, word); });
        Recent& recent = recents[((first ^ last * 3) * 0x9e3779b97f4a7c15U) >> 56U];
        if (recent.first != first || recent.last != last || recent.size != text.size())
            recent = {first, last, static_cast<std::uint32_t>(text.size()), table.intern(text)};
        *this = recent.symbol;
    }
}

const std::string& Symbol::emptyText() {
    static const std::string& empty = *new std::string;
    return empty;
}

} // namespace schedlab
