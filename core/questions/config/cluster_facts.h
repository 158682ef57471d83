#pragma once

#include "core/config/advice/advice.h"
#include "core/simulation/run.h"

namespace schedlab {

config::ClusterFacts clusterFactsOf(const Run& run);

} // namespace schedlab
