#pragma once

#include "core/questions/compare/comparison.h"
#include "core/text/json_writer.h"

namespace schedlab {

/// The output of `compare -o json`.
void writeComparisonJson(JsonWriter& json, const Comparison& comparison);

/// Its field `runs`: each side's config, release and figures.
void writeComparedRuns(JsonWriter& json, const Comparison& comparison);

} // namespace schedlab
