#include "views/time/time_axis.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace schedlab {

int TimeAxis::xOf(Duration time) const {
    const double x = left + (static_cast<double>(time.count()) - from) * width / length;
    return static_cast<int>(std::lround(std::clamp(x, left - 1000.0, right() + 1000.0)));
}

Duration TimeAxis::timeAt(double x) const {
    return Duration(std::llround(from + (x - left) * length / width));
}

Duration TimeAxis::roundTimeAt(int x) const {
    const Duration step = roundStep(1);
    return (timeAt(std::clamp(x, left, right())) + step / 2) / step * step;
}

Duration TimeAxis::roundStep(double pixels) const {
    using namespace std::chrono_literals;
    constexpr std::array<Duration, 25> steps{1ms, 2ms,  5ms,  10ms, 20ms,  50ms,  100ms, 200ms, 500ms, 1s, 2s,  5s, 10s,
                                             30s, 1min, 2min, 5min, 10min, 30min, 1h,    2h,    3h,    6h, 12h, 24h};
    const auto least = Duration(std::llround(std::ceil(pixels * length / width)));
    const auto* found = std::ranges::lower_bound(steps, least);
    Duration step = found == steps.end() ? steps.back() : *found;
    while (step < least)
        step *= 2;
    return step;
}

std::vector<Duration> TimeAxis::ticks(int pixels) const {
    const Duration step = roundStep(pixels);
    std::vector<Duration> times;
    for (Duration time = (timeAt(left) + step - Duration(1)) / step * step; time <= timeAt(right()); time += step)
        times.push_back(time);
    return times;
}

} // namespace schedlab
