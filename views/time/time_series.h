// What can be drawn of a run over time, in the Time tab and in a comparison.
#pragma once

#include "core/questions/history/run_history.h"

#include <QString>

namespace schedlab {

struct TimeSeries {
    QString title;
    double (*value)(const HistorySample&) = nullptr;
    /// What there is of it in all; null for a plain count.
    double (*capacity)(const HistorySample&) = nullptr;
    bool isAboutGpus = false;

    /// "12", or "12 of 40".
    QString textAt(const HistorySample& sample) const;
};

/// The first is the pods that wait.
const std::vector<TimeSeries>& allTimeSeries();

} // namespace schedlab
