#pragma once

#include <cstdint>

namespace schedlab {

/// In the CycleState when each of the pod's filters goes by one node and its pods alone. In all cycles with the same
/// number, the filters say the same of a node, and of any trial copy of it, until that node or its pods change.
struct ReplicaSeries {
    std::uint32_t number = 0;
};

} // namespace schedlab
