#pragma once

#include <string_view>

namespace schedlab {

inline constexpr std::string_view productVersion = SCHEDLAB_VERSION;
/// The kube-scheduler release whose answers the engine gives.
inline constexpr std::string_view kubernetesVersion = "v1.34.3";

} // namespace schedlab
