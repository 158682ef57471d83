#pragma once

#include <string_view>

namespace schedlab {

/// Whether scheduling, or a stand-in for a controller, reads this annotation.
bool isKeptAnnotation(std::string_view key);

} // namespace schedlab
