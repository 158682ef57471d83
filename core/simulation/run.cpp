#include "core/simulation/run.h"

#include <algorithm>

namespace schedlab {

Duration Run::timeOf(std::size_t position) const {
    const auto later = std::ranges::upper_bound(clock, position, {}, &ClockMove::position);
    return later == clock.begin() ? Duration::zero() : std::prev(later)->time;
}

std::size_t Run::positionBefore(Duration time) const {
    if (time <= Duration::zero())
        return initialChanges;
    const auto move = std::ranges::lower_bound(clock, time, {}, &ClockMove::time);
    return move == clock.end() ? changes.size() : move->position;
}

} // namespace schedlab
