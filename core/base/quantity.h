#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace schedlab {

/// An exact Kubernetes quantity, held in billionths as the API server holds it.
class Quantity {
public:
    constexpr Quantity() = default;
    /// Reads `500m`, `1.5Gi`, `1e3` and the rest; nothing when the API server would refuse the text.
    static std::optional<Quantity> parse(std::string_view text);
    static constexpr Quantity fromValue(std::int64_t value) { return Quantity(Nanos{value} * 1'000'000'000); }
    static constexpr Quantity fromMilli(std::int64_t milli) { return Quantity(Nanos{milli} * 1'000'000); }

    /// Rounded up to whole units, saturating at the ends of int64.
    std::int64_t value() const;
    /// Rounded up to thousandths, saturating at the ends of int64.
    std::int64_t milliValue() const;
    /// The shortest exact spelling that a person would write: `500m`, `2`, `1536Mi`, `16G`.
    std::string toString() const;

    constexpr bool isZero() const { return m_nanos == 0; }
    constexpr Quantity operator+(Quantity other) const { return Quantity(m_nanos + other.m_nanos); }
    constexpr Quantity operator-(Quantity other) const { return Quantity(m_nanos - other.m_nanos); }
    constexpr auto operator<=>(const Quantity&) const = default;

private:
    using Nanos = __int128_t;
    explicit constexpr Quantity(Nanos nanos) : m_nanos(nanos) {}
    Nanos m_nanos = 0;
};

} // namespace schedlab
