#pragma once

#include "core/questions/common/section.h"
#include "core/questions/compare/comparison.h"

namespace schedlab {

/// The verdict with the figures, the zones and the pods that moved, each as a sentence and a table.
Sections comparisonSections(const Comparison& comparison, std::size_t mostPodsListed);

/// One self-contained page, which also holds the configs.
std::string comparisonHtml(const Comparison& comparison);

} // namespace schedlab
