#pragma once

#include <algorithm>
#include <string_view>

namespace schedlab {

/// The scheduler's message for a pod that fits nowhere, up to what its PostFilter plugins add.
inline std::string_view withoutPostFilter(std::string_view message) {
    return message.substr(0, std::min(message.find(" no new claims"), message.find(" preemption: ")));
}

} // namespace schedlab
