// Sides of a comparison that run on different releases.
#pragma once

#include "core/questions/compare/comparison.h"

namespace schedlab {

/// Puts the contender on this release. Returns what is wrong with the request, and what that release would drop from
/// the objects or refuse in them. After an error, the contender must not be run.
Diagnostics moveToRelease(Contender& contender, Inputs inputs, const ReleaseRequest& request);

/// Under a row of headings, each behaviour in which the sides' releases differ, and which sides have it. Empty when
/// there is none.
std::vector<std::vector<std::string>> releaseTable(const Comparison& comparison);

} // namespace schedlab
