// Counting GPUs, whether a device plugin or a DRA driver offers them.
#pragma once

#include "core/framework/gpus.h"
#include "core/framework/node_info.h"

#include <unordered_map>

namespace schedlab {

class Cluster;
struct ResourceClaim;
struct ResourceSlice;

/// The devices whose driver or own name says that they are GPUs.
std::int64_t gpusIn(const ResourceSlice& slice);
/// Those that it has, or else asks for.
std::int64_t gpusIn(const ResourceClaim& claim);

/// The GPUs of each claim, by pairKey() of namespace and name.
using GpusByClaim = std::unordered_map<std::uint64_t, std::int64_t>;
std::int64_t gpusOf(const PodInfo& pod, const GpusByClaim& claims);

struct GpuUse {
    std::int64_t used = 0;
    std::int64_t total = 0;
};

/// Both sorts of GPU, as the cluster has them now. Making one is linear in its slices and claims.
class GpuCounts {
public:
    explicit GpuCounts(const Cluster& cluster);

    GpuUse onNode(const NodeInfo& node) const;
    /// Those that it has, or else asks for.
    std::int64_t ofPod(const PodInfo& pod) const { return gpusOf(pod, m_devicesByClaim); }

private:
    std::unordered_map<Symbol, GpuUse> m_devicesByNode;
    GpusByClaim m_devicesByClaim;
};

} // namespace schedlab
