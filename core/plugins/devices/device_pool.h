#pragma once

#include "core/api/devices.h"
#include "core/base/release.h"

namespace schedlab {

/// A device as the allocator sees it, without the fields that the release drops.
struct PooledDevice {
    const ResourceSlice* slice = nullptr;
    const Device* device = nullptr;
    /// The same for one driver, pool and name.
    std::uint32_t id = 0;
    /// The same for devices that no selector can tell apart.
    std::uint32_t model = 0;
    /// Claims share it by capacity.
    bool isShared = false;
    bool hasCounters = false;
    /// Its slice has perDeviceNodeSelection.
    bool namesItsNodes = false;
    /// Its own, and those of the DeviceTaintRules that select it.
    std::vector<Taint> taints;

    /// `driver/pool/device`.
    std::string fullName() const;
    /// For a node that can reach its slice.
    bool isUsableOn(const ObjectMeta& node) const {
        return !namesItsNodes ||
               (device->nodeName.empty() ? !device->nodeSelector || device->nodeSelector->matches(node)
                                         : device->nodeName == node.name);
    }
};

struct PooledSlice {
    const ResourceSlice* slice = nullptr;
    std::vector<PooledDevice> devices;
    /// How many of them claims have whole, kept up by the index. Negative where another slice has one of them too.
    std::shared_ptr<std::int32_t> taken = std::make_shared<std::int32_t>(0);
    /// Its devices are of one model, and none is shared or tainted, draws on counters or names its nodes.
    bool isUniform = false;

    bool isAllTaken() const { return *taken == std::ssize(devices); }
};
using PooledSlices = std::vector<const PooledSlice*>;

/// One generation of a pool, as the nodes see it that reach the same slices of it.
struct DevicePool {
    /// `inReach` and `whole` are sorted by name, and the first is not empty.
    DevicePool(PooledSlices inReach, PooledSlices whole, const Release& release);

    Symbol driver;
    Symbol name;
    PooledSlices slices;
    /// With those that the nodes cannot reach, which may hold counters or draw on them.
    PooledSlices allSlices;
    /// It has more or fewer slices than they say.
    bool isIncomplete = false;
    /// Why it is invalid, in the scheduler's words; empty if it is not.
    std::string flaw;
    /// It is incomplete or invalid, on a release that then leaves it out of the search.
    bool isPassedOver = false;
    /// Such pools are tried last.
    bool hasBindingConditions = false;
};

/// The pools that one node can reach, in the order in which they are tried.
struct NodeDevices {
    std::vector<const DevicePool*> pools;
    /// None of them is the node's own, and they look the same from every node that has the same list.
    bool isCommon = false;
};

bool isInReach(const ResourceSlice& slice, const ObjectMeta& node);

} // namespace schedlab
