// Paints the parts of the Time tab. The work grows with the pixels in view, and not with the run.
#pragma once

#include "views/time/time_axis.h"
#include "views/time/time_series.h"

#include <QPainter>

namespace schedlab {

/// A run, made ready to be shown along its clock.
struct TimeData {
    RunPtr run;
    RunHistory history;
    /// In order of time, without the arrivals of pods, which have lanes.
    std::vector<const TimedEvent*> events;

    static std::shared_ptr<const TimeData> of(RunPtr run);
};
using TimeDataPtr = std::shared_ptr<const TimeData>;

/// One series as the highest value under each pixel of an axis.
struct TimeChart {
    const TimeSeries* series = nullptr;
    std::vector<double> values;
    /// Empty for a plain count.
    std::vector<double> capacities;

    static TimeChart of(const TimeSeries& series, const RunHistory& history, const TimeAxis& axis);
};

/// How much of the run may be shown.
struct TimeHorizon {
    Duration time = Duration::max();
    /// The attempts that have ended are those below this index.
    std::size_t cycles = SIZE_MAX;
};

class TimePainter {
public:
    TimePainter(QPaintDevice* surface, const TimeData& data, const TimeAxis& axis, TimeHorizon horizon);

    /// Each takes a band of the full width, whose part left of the axis holds the title.
    void paintChart(const QRect& band, const TimeChart& chart, const QColor& color, Duration cursor);
    void paintEvents(const QRect& band);
    void paintLane(const QRect& band, const PodLife& life, bool isSelected);
    /// Also the cursor's line, up to the top.
    void paintAxis(const QRect& band, Duration cursor);
    void paintLegend(const QRect& band);

private:
    void paintTitle(const QRect& band, const QString& text, const QFont& font, const QColor& color, int flags);
    void paintPeriod(const QRect& bar, Period period, const QBrush& brush);
    void paintAttempts(const QRect& bar, const PodLife& life);
    void paintBinding(QPoint centre);

    QPainter m_painter;
    const TimeData& m_data;
    const TimeAxis& m_axis;
    TimeHorizon m_horizon;
};

} // namespace schedlab
