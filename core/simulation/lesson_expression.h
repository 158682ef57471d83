#pragma once

#include "core/cel/program.h"

namespace schedlab {

/// An expression over `pods`, `cycles` and `order`. Never null.
cel::ProgramPtr compileFactExpression(std::string source, const cel::Type& wanted);

} // namespace schedlab
