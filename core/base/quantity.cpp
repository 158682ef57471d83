#include "core/base/quantity.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <limits>
#include <span>

namespace schedlab {
namespace {

using Wide = __int128_t;
constexpr Wide nanosPerUnit = 1'000'000'000;
constexpr Wide largestInt64 = std::numeric_limits<std::int64_t>::max();
/// Far beyond int64, where values saturate anyway, and low enough that sums do not overflow.
constexpr Wide largestNanos = largestInt64 * nanosPerUnit * 1000;

constexpr std::array<std::string_view, 7> binarySuffixes{"", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"};
constexpr std::array<std::string_view, 10> decimalSuffixes{"n", "u", "m", "", "k", "M", "G", "T", "P", "E"};

struct Scale {
    std::int64_t powerOfTen = 0;
    int powerOf1024 = 0;
};

std::optional<Scale> parseSuffix(std::string_view suffix) {
    if (const auto* found = std::ranges::find(decimalSuffixes, suffix); found != decimalSuffixes.end())
        return Scale{(found - decimalSuffixes.begin() - 3) * 3, 0};
    if (const auto* found = std::ranges::find(binarySuffixes, suffix); found != binarySuffixes.end())
        return Scale{0, static_cast<int>(found - binarySuffixes.begin())};
    if (suffix[0] != 'e' && suffix[0] != 'E')
        return std::nullopt;
    suffix.remove_prefix(suffix.substr(1).starts_with('+') && !suffix.substr(2).starts_with('-') ? 2 : 1);
    std::int32_t exponent = 0;
    const auto [stop, error] = std::from_chars(suffix.data(), suffix.data() + suffix.size(), exponent);
    if (error != std::errc() || stop != suffix.data() + suffix.size())
        return std::nullopt;
    return Scale{exponent, 0};
}

/// Nearly every quantity is like `2`, `500m` or `16Gi`, and needs neither rounding nor a limit.
std::optional<Wide> parseCommonForm(std::string_view text) {
    constexpr std::size_t mostDigits = 9;
    std::int64_t count = 0;
    std::size_t digits = 0;
    for (; digits < std::min(text.size(), mostDigits) && text[digits] >= '0' && text[digits] <= '9'; ++digits)
        count = count * 10 + (text[digits] - '0');
    text.remove_prefix(digits);
    if (digits == 0)
        return std::nullopt;
    if (text.empty() || (text.size() == 1 && text[0] == 'm'))
        return count * (text.empty() ? 1'000'000'000 : 1'000'000);
    const int powerOf1024 = text[0] == 'K' ? 1 : text[0] == 'M' ? 2 : text[0] == 'G' ? 3 : 0;
    if (text.size() != 2 || text[1] != 'i' || powerOf1024 == 0)
        return std::nullopt;
    return count * nanosPerUnit << (10 * powerOf1024);
}

std::string_view takeDigits(std::string_view& text) {
    std::size_t count = 0;
    while (count < text.size() && text[count] >= '0' && text[count] <= '9')
        ++count;
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
}

void multiplyDigitsBy1024(std::string& digits) {
    int carry = 0;
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
        carry += (*digit - '0') * 1024;
        *digit = static_cast<char>('0' + carry % 10);
        carry /= 10;
    }
    if (carry > 0)
        digits.insert(0, std::to_string(carry));
}

/// digits x 10^exponent, rounded up.
Wide scaleDigits(std::string_view digits, std::int64_t exponent) {
    const auto length = static_cast<std::int64_t>(digits.size());
    const auto kept = static_cast<std::size_t>(std::clamp<std::int64_t>(length + exponent, 0, length));
    Wide value = 0;
    for (const char digit : digits.substr(0, kept))
        value = std::min(value * 10 + (digit - '0'), largestNanos);
    for (; exponent > 0 && value > 0 && value < largestNanos; --exponent)
        value *= 10;
    const bool inexact = digits.find_first_not_of('0', kept) != std::string_view::npos;
    return std::min(value + (inexact ? 1 : 0), largestNanos);
}

template <std::int64_t Divisor>
std::int64_t divideAwayFromZero(Wide nanos) {
    // Without the divisor's powers of two, nearly every amount fits in 64 bits, which divide many times as fast.
    constexpr int twos = std::countr_zero(static_cast<std::uint64_t>(Divisor));
    if (const Wide reduced = (nanos + Divisor - 1) >> twos; nanos >= 0 && reduced <= largestInt64)
        return static_cast<std::int64_t>(reduced) / (Divisor >> twos);
    const Wide quotient = (nanos + (nanos < 0 ? 1 - Divisor : Divisor - 1)) / Divisor;
    return static_cast<std::int64_t>(std::clamp(quotient, -largestInt64 - 1, largestInt64));
}

std::string spellWithLargestSuffix(Wide count, int step, std::span<const std::string_view> suffixes) {
    std::size_t index = 0;
    for (; index + 1 < suffixes.size() && count % step == 0; ++index)
        count /= step;
    return fmt::format("{}{}", count, suffixes[index]);
}

} // namespace

std::optional<Quantity> Quantity::parse(std::string_view text) {
    if (const std::optional<Wide> nanos = parseCommonForm(text))
        return Quantity(*nanos);
    if (text.empty())
        return std::nullopt;
    const bool negative = text[0] == '-';
    if (negative || text[0] == '+')
        text.remove_prefix(1);
    const std::string_view whole = takeDigits(text);
    std::string_view fraction;
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        fraction = takeDigits(text);
    }
    const auto scale = parseSuffix(text);
    if (!scale)
        return std::nullopt;
    std::string digits = std::string(whole).append(fraction);
    for (int step = 0; step < scale->powerOf1024; ++step)
        multiplyDigitsBy1024(digits);
    Wide nanos = scaleDigits(digits, 9 + scale->powerOfTen - static_cast<std::int64_t>(fraction.size()));
    if (scale->powerOf1024 > 0)
        nanos = std::min(nanos, largestInt64 * nanosPerUnit);
    return Quantity(negative ? -nanos : nanos);
}

std::int64_t Quantity::value() const {
    return divideAwayFromZero<nanosPerUnit>(m_nanos);
}

std::int64_t Quantity::milliValue() const {
    return divideAwayFromZero<nanosPerUnit / 1000>(m_nanos);
}

std::string Quantity::toString() const {
    if (m_nanos == 0)
        return "0";
    std::string decimal = spellWithLargestSuffix(m_nanos, 1000, decimalSuffixes);
    // With a binary suffix, an amount beyond int64 would read back as the largest int64.
    const bool isHuge = std::max(m_nanos, -m_nanos) > largestInt64 * nanosPerUnit;
    if (isHuge || m_nanos % (nanosPerUnit * 1024) != 0)
        return decimal;
    std::string binary = spellWithLargestSuffix(m_nanos / nanosPerUnit, 1024, binarySuffixes);
    return binary.size() <= decimal.size() ? binary : decimal;
}

} // namespace schedlab
