#include "core/plugins/devices/device_state.h"

#include "core/base/behaviour.h"

namespace schedlab {

AllocationResult DeviceState::allocate(const NodeInfo& node, std::uint64_t stepLimit) const {
    const NodeDevices& devices = problem.index->devicesOf(node.index);
    if (!devices.isCommon || devices.pools.empty() || problem.claims.back()->isForExtendedResources)
        return allocateDevices(problem, node, stepLimit);
    const std::scoped_lock lock(findings->mutex);
    const auto [known, isNew] = findings->byPools.try_emplace(devices.pools);
    if (isNew)
        known->second = allocateDevices(problem, node, stepLimit);
    return known->second;
}

Status deviceStateNotFound(const Release& release) {
    return release.has(Behaviour::DynamicResourceAllocation) ? Status::error("not found") : Status::success();
}

std::shared_ptr<ResourceClaim> withoutAllocation(const ResourceClaim& claim) {
    auto released = std::make_shared<ResourceClaim>(claim);
    released->allocation.reset();
    released->isAllocationPending = false;
    released->reservedFor.clear();
    return released;
}

} // namespace schedlab
