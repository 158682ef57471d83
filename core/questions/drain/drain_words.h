#pragma once

#include "core/questions/drain/drain.h"

namespace schedlab {

Sections describeDrain(const Drain& drain, const action::Drain& request);

} // namespace schedlab
