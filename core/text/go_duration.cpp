#include "core/text/go_duration.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

namespace schedlab::config {
namespace {

constexpr std::uint64_t nanosPerSecond = 1'000'000'000;

struct DurationUnit {
    std::string_view name;
    std::uint64_t nanos;
};

constexpr std::array<DurationUnit, 8> durationUnits{{{"ns", 1},
                                                     {"us", 1'000},
                                                     {"\u00b5s", 1'000},
                                                     {"\u03bcs", 1'000},
                                                     {"ms", 1'000'000},
                                                     {"s", nanosPerSecond},
                                                     {"m", 60 * nanosPerSecond},
                                                     {"h", 3600 * nanosPerSecond}}};

std::string_view takeUpTo(std::string_view& text, std::size_t end) {
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(taken.size());
    return taken;
}

/// Takes one number and its unit off the front.
std::optional<__int128_t> takeDurationPart(std::string_view& text) {
    const std::string_view whole = takeUpTo(text, text.find_first_not_of("0123456789"));
    std::string_view fraction;
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        fraction = takeUpTo(text, text.find_first_not_of("0123456789"));
    }
    const auto unit =
        std::ranges::find(durationUnits, takeUpTo(text, text.find_first_of(".0123456789")), &DurationUnit::name);
    if ((whole.empty() && fraction.empty()) || unit == durationUnits.end())
        return std::nullopt;

    __int128_t count = 0;
    for (const char digit : whole) {
        count = count * 10 + (digit - '0');
        if (count > std::numeric_limits<std::uint64_t>::max())
            return std::nullopt;
    }
    std::uint64_t numerator = 0;
    double denominator = 1;
    for (const char digit : fraction.substr(0, 18)) {
        numerator = numerator * 10 + (digit - '0');
        denominator *= 10;
    }
    const double part = static_cast<double>(numerator) * (static_cast<double>(unit->nanos) / denominator);
    return count * unit->nanos + static_cast<std::uint64_t>(part);
}

/// `nanos / unit` in decimals, without trailing zeros.
std::string decimalsOf(std::uint64_t nanos, std::uint64_t unit) {
    std::string fraction = std::to_string(unit + nanos % unit).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return fmt::format("{}{}{}", nanos / unit, fraction.empty() ? "" : ".", fraction);
}

} // namespace

std::optional<std::chrono::nanoseconds> parseGoDuration(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+'))
        text.remove_prefix(1);
    if (text == "0")
        return std::chrono::nanoseconds(0);
    __int128_t total = 0;
    do {
        const std::optional<__int128_t> part = takeDurationPart(text);
        total += part.value_or(0);
        if (!part || total > __int128_t{std::numeric_limits<std::int64_t>::max()} + (negative ? 1 : 0))
            return std::nullopt;
    } while (!text.empty());
    return std::chrono::nanoseconds(static_cast<std::int64_t>(negative ? -total : total));
}

std::string formatGoDuration(std::chrono::nanoseconds duration) {
    const auto bits = static_cast<std::uint64_t>(duration.count());
    const std::uint64_t nanos = duration.count() < 0 ? -bits : bits;
    std::string text = duration.count() < 0 ? "-" : "";
    if (nanos == 0)
        return "0s";
    if (nanos < 1'000)
        return text + std::to_string(nanos) + "ns";
    if (nanos < 1'000'000)
        return text + decimalsOf(nanos, 1'000) + "\u00b5s";
    if (nanos < nanosPerSecond)
        return text + decimalsOf(nanos, 1'000'000) + "ms";
    const std::uint64_t minutes = nanos / (60 * nanosPerSecond);
    if (minutes >= 60)
        text += fmt::format("{}h", minutes / 60);
    if (minutes > 0)
        text += fmt::format("{}m", minutes % 60);
    return text + decimalsOf(nanos % (60 * nanosPerSecond), nanosPerSecond) + "s";
}

} // namespace schedlab::config
