#pragma once

#include "core/config/configuration.h"

namespace schedlab::config {

/// The config that was written for `before`, changed only where `after` differs. So what the user spelt out although
/// it is the default, and what a Configuration does not hold, stays.
Value updatedConfig(Value written, const Configuration& before, const Configuration& after);

} // namespace schedlab::config
