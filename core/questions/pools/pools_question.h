#pragma once

#include "core/questions/common/question.h"
#include "core/simulation/pools/pools.h"

namespace schedlab::questions {

Question poolsQuestion();

/// Empty when there is such a pool; else a message with the likely name.
std::string problemWithPool(std::span<const Pool> pools, std::string_view name);

} // namespace schedlab::questions
