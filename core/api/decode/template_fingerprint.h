#pragma once

#include "core/text/tree.h"

namespace schedlab {

/// Equal for pod templates that an API server would store alike. The order of keys, its defaults, its spelling of
/// quantities and the pod-template-hash label make no difference.
std::uint64_t templateFingerprint(TreeNode podTemplate);

} // namespace schedlab
