#pragma once

#include "core/api/object.h"

#include <span>

namespace schedlab {

/// When a dump was taken, as far as its objects show: the latest of their heartbeats and other timestamps. The start
/// of 1970 when they have none.
Timestamp latestTimestamp(std::span<const ObjectPtr> objects);

} // namespace schedlab
