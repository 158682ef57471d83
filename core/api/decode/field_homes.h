#pragma once

#include <string_view>

namespace schedlab {

/// For a field that bears on scheduling and is often indented wrongly, where it goes: ends "it belongs ...".
std::string_view homeOfField(std::string_view key);

} // namespace schedlab
