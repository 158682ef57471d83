#include "core/simulation/pools/gpus.h"

#include "core/api/devices.h"
#include "core/framework/cluster.h"

#include <algorithm>

namespace schedlab {
namespace {

bool mentionsGpu(Symbol name) {
    return name.str().find("gpu") != std::string::npos;
}

bool isGpuDevice(Symbol driver, Symbol device) {
    return mentionsGpu(driver) || device.str().starts_with("gpu");
}

bool isHeldGpu(const AllocatedDevice& device) {
    return !device.adminAccess && isGpuDevice(device.driver, device.device);
}

std::int64_t gpusAskedBy(const ResourceClaimSpec& spec) {
    std::int64_t count = 0;
    for (const DeviceRequest& request : spec.requests)
        if (!request.choices.empty() && mentionsGpu(request.choices.front().deviceClassName))
            count += request.choices.front().count.value_or(1);
    return count;
}

} // namespace

std::int64_t gpusIn(const ResourceSlice& slice) {
    return std::ranges::count_if(slice.devices,
                                 [&](const Device& device) { return isGpuDevice(slice.driver, device.name); });
}

std::int64_t gpusIn(const ResourceClaim& claim) {
    if (claim.allocation)
        return std::ranges::count_if(claim.allocation->devices, isHeldGpu);
    return claim.spec ? gpusAskedBy(*claim.spec) : 0;
}

GpuCounts::GpuCounts(const Cluster& cluster) {
    const std::vector<const ResourceSlice*> slices = cluster.all<ResourceSlice>();
    std::unordered_map<std::uint64_t, const ResourceSlice*> newestOfPool;
    for (const ResourceSlice* slice : slices) {
        const ResourceSlice*& newest = newestOfPool[pairKey(slice->driver, slice->pool)];
        if (!newest || slice->generation > newest->generation)
            newest = slice;
    }
    for (const ResourceSlice* slice : slices)
        if (slice->generation == newestOfPool[pairKey(slice->driver, slice->pool)]->generation)
            m_devicesByNode[slice->nodeName].total += gpusIn(*slice);
    for (const ResourceClaim* claim : cluster.all<ResourceClaim>()) {
        m_devicesByClaim[pairKey(claim->meta.ns, claim->meta.name)] = gpusIn(*claim);
        if (!claim->allocation)
            continue;
        for (const AllocatedDevice& device : claim->allocation->devices) {
            if (!isHeldGpu(device))
                continue;
            if (const auto pool = newestOfPool.find(pairKey(device.driver, device.pool)); pool != newestOfPool.end())
                ++m_devicesByNode[pool->second->nodeName].used;
        }
    }
}

GpuUse GpuCounts::onNode(const NodeInfo& node) const {
    const auto found = m_devicesByNode.find(node.name);
    const GpuUse devices = found == m_devicesByNode.end() ? GpuUse() : found->second;
    return {addWrapping(gpusIn(node.requested), devices.used), addWrapping(gpusIn(node.allocatable), devices.total)};
}

std::int64_t gpusOf(const PodInfo& pod, const GpusByClaim& claims) {
    std::int64_t count = gpusIn(pod.requested);
    for (const PodResourceClaim& entry : pod.pod->spec.resourceClaims)
        if (const auto claim = claims.find(pairKey(pod.pod->meta.ns, resourceClaimNameOf(*pod.pod, entry)));
            claim != claims.end())
            count = addWrapping(count, claim->second);
    return count;
}

} // namespace schedlab
