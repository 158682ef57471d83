// A comparison in words, the same for the window and the command line.
#pragma once

#include "core/questions/compare/comparison.h"

namespace schedlab {

/// What B does differently, in a sentence or two.
std::string headlineOf(const Comparison& comparison);

/// Such as `same`, `B is higher` or `within luck`.
std::string_view describe(Difference difference);

/// Its node, or `pending`, `gone` or `not made`.
std::string describe(const Placement& placement);

} // namespace schedlab
