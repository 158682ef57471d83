#pragma once

#include "views/workspace/position.h"

#include <QString>

#include <span>

namespace schedlab {

/// The steps of one extension point; none when it has no plugins or the cycle did not come to it.
std::span<const Step> stepsAt(const CycleDetail& detail, ExtensionPoint point);

/// What a finished point came to, in a word or two: "8 → 4", "not needed".
QString pointSummary(const CycleDetail& detail, ExtensionPoint point);
/// The cycle failed at this point.
bool failedAt(const CycleDetail& detail, ExtensionPoint point);

/// What a plugin returned, without its name: "Skip", "rejects 2 nodes", "Success after 3 s".
QString stepResult(const CycleDetail& detail, const Step& step);

} // namespace schedlab
