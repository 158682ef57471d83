#pragma once

#include "core/cel/expression.h"

#include <span>

namespace schedlab::cel {

/// About one for each operation, and for each ten bytes or values that a function is given.
inline constexpr std::uint64_t costLimit = 1'000'000;

/// Runs a checked expression. Errors are values, with Kubernetes' messages.
Value evaluate(const Expression& expression, std::span<const Value> variables);

} // namespace schedlab::cel
