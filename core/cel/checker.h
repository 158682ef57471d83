#pragma once

#include "core/cel/program.h"

namespace schedlab::cel {

/// Resolves names and overloads in place, marks the variables that are used, and gives the type. Throws a Problem.
Type check(Expression& root, std::span<const Variable> variables, std::vector<bool>& used);

} // namespace schedlab::cel
