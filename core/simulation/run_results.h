#pragma once

#include "core/simulation/run.h"

namespace schedlab {

/// Fills in Run::pods and Run::nodeNames, from the log and the final cluster.
void collectResults(Run& run);

} // namespace schedlab
