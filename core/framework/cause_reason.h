#pragma once

#include "core/base/release.h"
#include "core/framework/cause.h"
#include "core/framework/status.h"

namespace schedlab {

/// The scheduler's own words for a node that a filter rejects for this cause. It interns them, so a filter asks before
/// its loop over nodes. Empty for a claim that fails on every node, and for devices: each plugin words those its own
/// way.
Reason reasonFor(const Cause& cause, const Release& release = {});

} // namespace schedlab
