// The arguments of the in-tree plugins. A default-constructed value holds the scheduler's defaults.
#pragma once

#include "core/api/affinity.h"
#include "core/api/names.h"
#include "core/base/release.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <vector>

namespace schedlab::config {

struct ResourceWeight {
    Symbol name;
    std::int64_t weight = 1;
    bool operator==(const ResourceWeight&) const = default;
};

/// A corner of the RequestedToCapacityRatio curve, as written: utilization 0-100, score 0-10.
struct ShapePoint {
    std::int32_t utilization = 0;
    std::int32_t score = 0;
    bool operator==(const ShapePoint&) const = default;
};

enum class ScoringStrategy { LeastAllocated, MostAllocated, RequestedToCapacityRatio };
inline constexpr std::array<std::string_view, 3> scoringStrategyNames{"LeastAllocated", "MostAllocated",
                                                                      "RequestedToCapacityRatio"};

struct DefaultPreemptionArgs {
    std::int32_t minCandidateNodesPercentage = 10;
    std::int32_t minCandidateNodesAbsolute = 100;
    bool operator==(const DefaultPreemptionArgs&) const = default;
};

struct InterPodAffinityArgs {
    std::int32_t hardPodAffinityWeight = 1;
    bool ignorePreferredTermsOfExistingPods = false;
    bool operator==(const InterPodAffinityArgs&) const = default;
};

struct NodeAffinityArgs {
    NodeAffinityRules addedAffinity;
    bool operator==(const NodeAffinityArgs&) const = default;
};

struct BalancedAllocationArgs {
    std::vector<ResourceWeight> resources{{names::cpu}, {names::memory}};
    bool operator==(const BalancedAllocationArgs&) const = default;
};

struct NodeResourcesFitArgs {
    /// Includes the resources that an extender marks `ignoredByScheduler`.
    std::vector<Symbol> ignoredResources;
    std::vector<Symbol> ignoredResourceGroups;
    ScoringStrategy strategy = ScoringStrategy::LeastAllocated;
    std::vector<ResourceWeight> resources{{names::cpu}, {names::memory}};
    /// Read only by RequestedToCapacityRatio.
    std::vector<ShapePoint> shape;
    bool operator==(const NodeResourcesFitArgs&) const = default;
};

struct PodTopologySpreadArgs {
    /// `defaultingType` is System, not List: the built-in constraints apply, and defaultConstraints is empty.
    bool systemDefaulting = true;
    std::vector<TopologySpreadConstraint> defaultConstraints;
    bool operator==(const PodTopologySpreadArgs&) const = default;
};

struct VolumeBindingArgs {
    std::int64_t bindTimeoutSeconds = 600;
    /// As written; volumeShape() gives the one in force.
    std::vector<ShapePoint> shape;
    bool operator==(const VolumeBindingArgs&) const = default;
};

/// The curve by which VolumeBinding scores. Empty on a release where it does not score.
std::vector<ShapePoint> volumeShape(const VolumeBindingArgs& args, const Release& release);

struct DynamicResourcesArgs {
    /// Zero: no limit.
    std::chrono::nanoseconds filterTimeout = std::chrono::seconds(10);
    std::chrono::nanoseconds bindingTimeout = std::chrono::minutes(10);
    bool operator==(const DynamicResourcesArgs&) const = default;
};

/// The plugins that have a member in PluginArgs.
inline constexpr std::array<std::string_view, 8> pluginsWithArgs{
    "DefaultPreemption", "DynamicResources",  "InterPodAffinity", "NodeAffinity", "NodeResourcesBalancedAllocation",
    "NodeResourcesFit",  "PodTopologySpread", "VolumeBinding"};

inline bool takesArgs(std::string_view plugin) {
    return std::ranges::find(pluginsWithArgs, plugin) != pluginsWithArgs.end();
}

struct PluginArgs {
    DefaultPreemptionArgs defaultPreemption;
    InterPodAffinityArgs interPodAffinity;
    NodeAffinityArgs nodeAffinity;
    BalancedAllocationArgs balancedAllocation;
    NodeResourcesFitArgs nodeResourcesFit;
    PodTopologySpreadArgs podTopologySpread;
    VolumeBindingArgs volumeBinding;
    DynamicResourcesArgs dynamicResources;
    bool operator==(const PluginArgs&) const = default;
};

} // namespace schedlab::config
