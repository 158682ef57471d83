#pragma once

#include "core/api/object.h"

#include <vector>

namespace schedlab {

/// Maps the stretch of a run that is in view to pixels.
struct TimeAxis {
    /// In milliseconds.
    double from = 0;
    double length = 1000;
    /// In pixels.
    int left = 0;
    int width = 1;

    int right() const { return left + width; }
    /// Kept near the view, so that what lies far outside can still be painted.
    int xOf(Duration time) const;
    Duration timeAt(double x) const;
    /// The roundest time that this pixel can stand for.
    Duration roundTimeAt(int x) const;
    /// The smallest round length of time that takes at least this many pixels.
    Duration roundStep(double pixels) const;
    /// Round times in view, at least this many pixels apart.
    std::vector<Duration> ticks(int pixels) const;

    bool operator==(const TimeAxis&) const = default;
};

} // namespace schedlab
