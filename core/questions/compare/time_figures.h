#pragma once

#include "core/questions/compare/metric.h"
#include "core/questions/history/run_history.h"

namespace schedlab {

/// Fills in the figures that count the whole run, and not its end.
void addTimeFigures(const RunHistory& history, ByMetric<double>& figures);

} // namespace schedlab
