// A comparison in words, the same for the window and the command line.
#pragma once

#include "core/questions/compare/comparison.h"

namespace schedlab {

struct ComparisonVerdict {
    /// The side that is best by the most important figure on which sides differ. None when no side stands out.
    std::optional<std::size_t> winner;
    /// Which side is better at what, in a sentence.
    std::string summary;
    /// What that costs, what other sides do better, what is only luck, and how many pods move.
    std::vector<std::string> details;
};

ComparisonVerdict verdictOf(const Comparison& comparison);

/// "cuts the mean wait from 20 min to 0 min", of the side `to`.
std::string describeChange(const Comparison& comparison, Metric metric, std::size_t from, std::size_t to);

/// How the sides stand on one figure: `same`, `within luck`, or which is best, by label or by letter.
std::string standingOn(const Comparison& comparison, Metric metric, bool byLetter = false);

/// Under a row of headings, each zone's nodes, and its pods and skew under each side.
std::vector<std::vector<std::string>> zoneTable(const Comparison& comparison);

/// Its node, or `pending`, `gone` or `not made`.
std::string describe(const PodEnding& placement);

} // namespace schedlab
