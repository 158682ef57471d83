// Kubernetes has no notion of a GPU, only extended resources. This decides which of them our answers call one.
#pragma once

#include "core/framework/resources.h"

namespace schedlab {

/// A whole GPU, such as nvidia.com/gpu, amd.com/gpu or gpu.intel.com/i915. A slice of one is not.
bool isGpu(Symbol resource);
/// Those of every vendor together.
std::int64_t gpusIn(const Resources& amounts);
/// nvidia.com/gpu, for where one name must stand for them all.
Symbol usualGpu();

} // namespace schedlab
