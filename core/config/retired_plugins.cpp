#include "core/config/retired_plugins.h"

#include <algorithm>
#include <array>

namespace schedlab::config {

const RetiredPlugin* findRetiredPlugin(std::string_view name) {
    constexpr std::string_view limits = "NodeVolumeLimits counts every driver's volumes";
    constexpr std::string_view spread = "PodTopologySpread spreads a workload's pods by its default constraints";
    static constexpr std::array<RetiredPlugin, 13> retired{{
        {"EBSLimits", "NodeVolumeLimits", limits, true},
        {"GCEPDLimits", "NodeVolumeLimits", limits, true},
        {"AzureDiskLimits", "NodeVolumeLimits", limits, true},
        {"CinderLimits", "NodeVolumeLimits", limits, true},
        {"SelectorSpread", "PodTopologySpread", spread},
        {"DefaultPodTopologySpread", "PodTopologySpread", spread},
        {"NodeResourcesLeastAllocated", "NodeResourcesFit",
         "NodeResourcesFit does this with scoringStrategy.type: LeastAllocated"},
        {"NodeResourcesMostAllocated", "NodeResourcesFit",
         "NodeResourcesFit does this with scoringStrategy.type: MostAllocated"},
        {"RequestedToCapacityRatio", "NodeResourcesFit",
         "NodeResourcesFit does this with scoringStrategy.type: RequestedToCapacityRatio"},
        {"NodeLabel", "NodeAffinity", "NodeAffinity does this with addedAffinity"},
        {"ServiceAffinity", "", "give the pods a podAffinity"},
        {"NodePreferAvoidPods", "", "taint the nodes with PreferNoSchedule"},
        {"NodeResourceLimits", "", "no plugin scores by limits now"},
    }};
    const auto* found = std::ranges::find(retired, name, &RetiredPlugin::name);
    return found == retired.end() ? nullptr : found;
}

} // namespace schedlab::config
