#pragma once

#include "core/simulation/scenario.h"
#include "core/text/field.h"

namespace schedlab {

inline constexpr std::string_view scenarioApiVersion = "schedlab/v1";
inline constexpr std::string_view scenarioKind = "Scenario";
/// The latest time that an event may have.
inline constexpr std::chrono::hours latestEventTime = std::chrono::days(365);

/// Reads a whole Scenario manifest. An unknown field is an error.
Scenario decodeScenario(const Field& object);

} // namespace schedlab
