#pragma once

#include "core/api/object.h"

namespace schedlab {

/// Karpenter's NodePool.
struct NodePool : ObjectOf<Kind::NodePool> {};

} // namespace schedlab
