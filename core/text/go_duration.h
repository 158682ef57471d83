#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace schedlab::config {

/// Reads a duration as Go does, such as `1500ms` or `1h0.5m`; nothing when Go would refuse it.
std::optional<std::chrono::nanoseconds> parseGoDuration(std::string_view text);

/// Spells a duration as Go does, such as `1.5s` or `1h0m30s`.
std::string formatGoDuration(std::chrono::nanoseconds duration);

} // namespace schedlab::config
