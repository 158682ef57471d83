#pragma once

#include "core/plugins/resources/resource_scoring.h"

namespace schedlab {

enum class Percent { Free, Used };

/// ScorePlugin::addScores() for LeastAllocated and MostAllocated: the weighted mean of these percents of the
/// resources, each rounded down.
bool addMeanPercents(std::span<const ScoredResource> resources, const ScoredColumns& nodes, Percent percent,
                     std::int32_t weight, std::span<std::int32_t> totals);

} // namespace schedlab
