#include "core/questions/compare/metric.h"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

namespace schedlab {
namespace {

/// At least two significant digits, and no trailing zeros.
std::string figureText(double value) {
    return value >= 10 ? fmt::format("{:.0f}", value) : fmt::format("{:.2g}", value);
}

} // namespace

double Spread::min() const {
    return std::ranges::min(values);
}

double Spread::max() const {
    return std::ranges::max(values);
}

double Spread::mean() const {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

std::string Spread::toString(MetricUnit unit, double scale) const {
    constexpr double minute = 60;
    constexpr double hour = 60 * minute;
    double divisor = 1;
    std::string_view suffix = unit == MetricUnit::Percent ? "%" : "";
    if (unit == MetricUnit::Seconds) {
        scale = std::max(scale, max());
        divisor = scale >= 5 * hour ? hour : scale >= 5 * minute ? minute : 1;
        suffix = divisor == hour ? " h" : divisor == minute ? " min" : " s";
    }
    const auto text = [&](double value) {
        return divisor == hour ? fmt::format("{:.1f}", value / divisor) : figureText(value / divisor);
    };
    return text(min()) == text(max()) ? fmt::format("{}{}", text(min()), suffix)
                                      : fmt::format("{}\u2013{}{}", text(min()), text(max()), suffix);
}

} // namespace schedlab
