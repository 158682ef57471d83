#pragma once

#include "core/cel/expression.h"

namespace schedlab::cel {

/// Bounds the recursion of everything that walks an expression.
inline constexpr int maxExpressionDepth = 250;

/// Gives the tree, with macros as forms of their own. Throws a Problem.
Expression parse(std::string_view source);

} // namespace schedlab::cel
