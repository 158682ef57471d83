#pragma once

#include "core/framework/world.h"
#include "core/simulation/scenario.h"

namespace schedlab {

/// The creation, replacement or deletion that a change comes to on this cluster. Nothing when it changes nothing, and,
/// with an error reported, when the API server would refuse it.
std::optional<TimedEvent::Action> actionFor(const Change& change, World& world);

/// Marks the diagnostics of refused changes.
inline constexpr std::string_view refusedChangeMark = "the API server would refuse to ";

} // namespace schedlab
