#pragma once

#include "core/simulation/run.h"

#include <span>

namespace schedlab {

/// Fills in Run::pods and Run::nodeNames, from the log and the final cluster.
/// Of the first `loadedChanges` in the log, only those at `loadedPending` may be of pending pods.
void collectResults(Run& run, std::span<const std::size_t> loadedPending, std::size_t loadedChanges);

} // namespace schedlab
