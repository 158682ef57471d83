#pragma once

#include "core/framework/explanation.h"
#include "core/plugins/devices/allocator.h"

namespace schedlab {

/// Which devices the claims get on the node, or which request, selector or constraint stands in the way.
Explanation explainAllocation(const AllocationProblem& problem, const NodeInfo& node, std::uint64_t stepLimit);

/// Why a claim that has its devices already does, or does not, allow the node.
Explanation explainAllocatedClaim(const ResourceClaim& claim, const NodeInfo& node);

/// "gpu-0 and gpu-1 of pool node-1".
std::string describeDevices(const DeviceAllocation& allocation);

} // namespace schedlab
