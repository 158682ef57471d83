#pragma once

#include <array>
#include <string_view>

namespace schedlab {

/// The points of the scheduling framework, in the order that a pod meets them.
/// NormalizeScore and Unreserve have no plugin list in a config: they follow Score and Reserve.
enum class ExtensionPoint {
    PreEnqueue,
    QueueSort,
    PreFilter,
    Filter,
    PostFilter,
    PreScore,
    Score,
    NormalizeScore,
    Reserve,
    Permit,
    PreBind,
    Bind,
    PostBind,
    Unreserve,
};

inline constexpr std::array<std::string_view, 14> extensionPointNames{
    "PreEnqueue",     "QueueSort", "PreFilter", "Filter",  "PostFilter", "PreScore", "Score",
    "NormalizeScore", "Reserve",   "Permit",    "PreBind", "Bind",       "PostBind", "Unreserve"};

constexpr std::string_view toString(ExtensionPoint point) {
    return extensionPointNames[static_cast<std::size_t>(point)];
}

} // namespace schedlab
