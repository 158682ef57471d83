#pragma once

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace schedlab {

/// An interned string: compares and hashes as one integer, and is never freed. Safe on any thread.
/// Ids depend on loading order, so no result may depend on them: sort by text with ByText.
class Symbol {
public:
    /// The empty string.
    constexpr Symbol() = default;
    explicit Symbol(std::string_view text);

    const std::string& str() const { return empty() ? emptyText() : chunks[m_id / chunkSize][m_id % chunkSize]; }
    constexpr std::uint32_t id() const { return m_id; }
    constexpr bool empty() const { return m_id == 0; }
    constexpr bool operator==(const Symbol&) const = default;

    struct ByText {
        bool operator()(Symbol left, Symbol right) const { return left != right && left.str() < right.str(); }
    };

private:
    class Table;
    static constexpr std::uint32_t chunkSize = 1U << 12U;
    static constexpr std::size_t chunkCount = (1ULL << 32U) / chunkSize;
    /// The strings live in chunks that never move and are never freed, so reading one takes no lock.
    static std::array<std::string*, chunkCount> chunks;
    static const std::string& emptyText();

    std::uint32_t m_id = 0;
};

/// One hash-map key for two symbols.
constexpr std::uint64_t pairKey(Symbol first, Symbol second) {
    return (std::uint64_t{first.id()} << 32U) | second.id();
}

} // namespace schedlab

template <>
struct std::hash<schedlab::Symbol> {
    std::size_t operator()(schedlab::Symbol symbol) const noexcept { return symbol.id(); }
};

template <>
struct fmt::formatter<schedlab::Symbol> : fmt::formatter<std::string_view> {
    template <typename Context>
    auto format(schedlab::Symbol symbol, Context& context) const {
        return fmt::formatter<std::string_view>::format(symbol.str(), context);
    }
};
