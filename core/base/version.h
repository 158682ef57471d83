#pragma once

#include <string_view>

namespace schedlab {

inline constexpr std::string_view productVersion = SCHEDLAB_VERSION;

} // namespace schedlab
