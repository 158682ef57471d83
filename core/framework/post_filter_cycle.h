#pragma once

#include "core/framework/cycle_state.h"
#include "core/framework/preemption.h"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace schedlab {

/// What a PostFilter plugin sees, and what it asks for. It changes nothing itself, so that the cycle can be run again.
class PostFilterCycle {
public:
    const CycleState& state;
    /// Why each node failed, by NodeIndex.
    std::span<const Status> nodeStatuses;
    /// Runs the profile's filters on a trial copy of a node, with the pods nominated to it.
    std::function<Status(const NodeInfo&)> runFilters;
    /// Stands in for upstream's randomness; the same whenever this cycle is run.
    std::uint64_t randomBits = 0;
    /// The node that the user wants, should it be among those tied.
    Symbol preferredNode;

    /// Objects to write, such as a claim without its allocation.
    std::vector<ObjectPtr> updates;
    /// A node to nominate, or noNode to clear the nomination; unset leaves it as it is.
    std::optional<NodeIndex> nomination;
    /// The victims of its first candidate are evicted.
    std::optional<Preemption> preemption;
    /// Lets the extenders strike out candidates. Empty when there are no extenders.
    std::function<Status(Preemption&)> consultExtenders;

    /// Set when room is all that the filters ask of a node's pods: see FilterPlugin::roomNeeded.
    std::optional<Room> roomNeeded;
    /// When false, nobody will look at `preemption` beyond its first candidate.
    bool isInspected = true;
};

} // namespace schedlab
