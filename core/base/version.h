#pragma once

#include <string>
#include <string_view>

namespace schedlab {

inline constexpr std::string_view productVersion = SCHEDLAB_VERSION;

/// The releases of Kubernetes that it models: "1.30 to 1.37".
std::string modelledVersions();

} // namespace schedlab
