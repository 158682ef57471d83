// Why the search for devices fails on a node, as values. device_explanation.h puts them into words.
#pragma once

#include "core/framework/cause.h"
#include "core/plugins/devices/allocator.h"

namespace schedlab {

using DeviceList = std::vector<const PooledDevice*>;

/// A device that would do, if other claims did not hold it, too much of it, or its counters.
struct BusyDevice {
    const PooledDevice* device = nullptr;
    std::vector<const ResourceClaim*> holders;
    /// The capacity of which too little is left, if that is why.
    Symbol capacity;
    /// The allocated devices that hold its counters, if that is why.
    DeviceList rivals;
};

/// The node's devices, sorted by what one choice makes of them.
struct DeviceTally {
    DeviceTally(const AllocationProblem& problem, const ResolvedChoice& choice, const NodeInfo& node);

    DeviceList ofOtherClasses;
    DeviceList unselected;
    /// They could not give the capacity that it asks for even if they were idle.
    DeviceList tooSmall;
    DeviceList tainted;
    std::vector<BusyDevice> busy;
    DeviceList free;

    std::int64_t matching() const { return std::ssize(tainted) + std::ssize(busy) + std::ssize(free); }
};

/// Why the choice cannot be met even on its own; nothing if it can.
std::optional<cause::DeviceClaim> shortfallOf(const ResolvedChoice& choice, const DeviceTally& tally);

/// The first constraint that, with those before it, leaves no solution; null if there is none without them either.
const DeviceConstraint* constraintInTheWay(const AllocationProblem& problem, const NodeInfo& node,
                                           std::uint64_t stepLimit);

/// One for each request that is short, of which the last alternative stands for all. Without such a request, one for
/// the claims as a whole.
std::vector<Cause> causesOfFailure(const AllocationProblem& problem, const NodeInfo& node,
                                   const AllocationResult& result, std::uint64_t stepLimit);

} // namespace schedlab
