#pragma once

#include "core/plugins/devices/allocation_problem.h"

namespace schedlab {

struct DevicePick {
    const ResolvedRequest* request = nullptr;
    const ResolvedChoice* choice = nullptr;
    const PooledDevice* device = nullptr;
    const DevicePool* pool = nullptr;
    /// What it takes of a device that is shared.
    ResourceList share;
};

struct AllocationResult {
    enum class Outcome { Impossible, InvalidPools, Found, TimedOut, Error };

    Outcome outcome = Outcome::Impossible;
    std::vector<DevicePick> picks;
    /// For an Error: the scheduler's message, and the choice and device that it is about, where it is about one.
    std::string error;
    DevicePick culprit;
};

/// About how many devices the real scheduler looks at in a second, which turns its filterTimeout into steps.
inline constexpr std::uint64_t deviceStepsPerSecond = 3'500'000;

/// Finds devices for all claims on one node: the first solution, or the first error, that the real scheduler's
/// depth-first search meets. This one skips a device that is just like one which led nowhere, but counts the steps
/// skipped where that search tries every order of the devices, and stops after `stepLimit` of them.
AllocationResult allocateDevices(const AllocationProblem& problem, const NodeInfo& node, std::uint64_t stepLimit);

/// Whether allocateDevices() would end as Found or else as Impossible, where counting tells: for one plain request, on
/// a node whose devices are all alike. That is the usual GPU node.
std::optional<bool> fitsByCounting(const AllocationProblem& problem, const NodeInfo& node, std::uint64_t stepLimit);

/// What goes in the status of the claim at that position of the problem.
DeviceAllocation allocationOf(const AllocationResult& result, std::size_t claim, Symbol node, const Release& release);

} // namespace schedlab
