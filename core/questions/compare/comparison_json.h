#pragma once

#include "core/questions/compare/comparison.h"
#include "core/text/json_writer.h"

namespace schedlab {

/// The output of `compare -o json`. `configNames` say what A and B were.
void writeComparisonJson(JsonWriter& json, const Comparison& comparison, const std::array<std::string, 2>& configNames);

} // namespace schedlab
