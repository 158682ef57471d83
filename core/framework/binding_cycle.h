#pragma once

#include "core/framework/cycle_state.h"
#include "core/framework/world.h"

#include <functional>
#include <optional>
#include <string>

namespace schedlab {

/// What a plugin gets from Reserve onwards. These points change the world, so they run once and
/// are never run again for display: what they did is kept as notes.
class BindingCycle {
public:
    /// Nothing while the wait goes on. It is asked whenever the scheduler has nothing else to do.
    using Condition = std::function<std::optional<Status>()>;

    virtual ~BindingCycle() = default;

    /// The scheduling cycle's state. The cluster has moved on since PreFilter, so hold objects by shared pointer.
    virtual CycleState& state() = 0;
    virtual const NodeInfo& node() const = 0;
    virtual World& world() = 0;
    /// One line for the user on what this plugin did at this point: "Claim data-0 gets volume disk-1".
    virtual void note(std::string text) = 0;
    /// From Permit or PreBind, `return binding.waitFor(...)`. This object lives until the wait is over.
    virtual Status waitFor(Condition condition, Duration timeout, Status onTimeout) = 0;
};

} // namespace schedlab
