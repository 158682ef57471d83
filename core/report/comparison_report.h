#pragma once

#include "core/questions/common/section.h"
#include "core/questions/compare/comparison.h"

namespace schedlab {

/// The figures, the zones and the pods that moved, each as a sentence and a table.
Sections comparisonSections(const Comparison& comparison, std::size_t mostPodsListed);

/// One self-contained page, which also holds both configs. `configNames` say what A and B were.
std::string comparisonHtml(const Comparison& comparison, const std::array<std::string, 2>& configNames);

} // namespace schedlab
