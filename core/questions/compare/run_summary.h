#pragma once

#include "core/config/advice/advice.h"
#include "core/simulation/run.h"

#include <array>

namespace schedlab {

enum class Metric {
    PodsPlaced,
    PodsPending,
    NodesInUse,
    NodesEmpty,
    CpuUse,
    MemoryUse,
    StrandedGpus,
    FreeGpuNodes,
    ZoneSkew,
    PodsPreempted,
};

struct MetricInfo {
    Metric metric;
    /// In JSON.
    std::string_view key;
    std::string_view title;
    std::string_view meaning;
    /// Follows the number.
    std::string_view unit;
};

inline constexpr std::array<MetricInfo, 10> metricInfos{{
    {Metric::PodsPlaced, "podsPlaced", "Pods placed", "Pods that the run gave a node"},
    {Metric::PodsPending, "podsPending", "Pods pending", "Pods that still wait for a node at the end"},
    {Metric::NodesInUse, "nodesInUse", "Nodes in use", "Nodes with a pod that is not a DaemonSet's or a static one"},
    {Metric::NodesEmpty, "nodesEmpty", "Nodes empty", "Nodes with no pod but those of DaemonSets and static ones"},
    {Metric::CpuUse, "cpuUsePercent", "CPU of nodes in use", "Requested, of the allocatable CPU of the nodes in use",
     "%"},
    {Metric::MemoryUse, "memoryUsePercent", "Memory of nodes in use",
     "Requested, of the allocatable memory of the nodes in use", "%"},
    {Metric::StrandedGpus, "strandedGpus", "Stranded GPUs", "Free GPUs on nodes that are not whole free GPU nodes"},
    {Metric::FreeGpuNodes, "freeGpuNodes", "Whole free GPU nodes",
     "Nodes with all their GPUs free, and CPU, memory and a pod slot left"},
    {Metric::ZoneSkew, "zoneSkew", "Worst zone skew",
     "The most that one workload's fullest zone has over its emptiest, in pods"},
    {Metric::PodsPreempted, "podsPreempted", "Pods preempted", "Pods evicted to make room for others"},
}};

/// Requested and allocatable, in the scheduler's units.
struct Usage {
    std::int64_t requested = 0;
    std::int64_t allocatable = 0;

    double percent() const { return allocatable > 0 ? 100.0 * requested / allocatable : 0; }
};

struct NodeUsage {
    Symbol name;
    Symbol zone;
    /// Without those of DaemonSets and static ones.
    int pods = 0;
    Usage cpu;
    Usage memory;
    /// Extended resources that end in `/gpu`, and those of Intel's plugin.
    Usage gpu;
};

struct ZoneUsage {
    Symbol name;
    int nodes = 0;
    int pods = 0;
    /// The most that any workload has here over its emptiest zone, and that workload.
    int skew = 0;
    std::string mostSkewed;
};

/// How a run left the cluster.
struct RunSummary {
    std::array<std::int64_t, metricInfos.size()> metrics{};
    /// Both by name.
    std::vector<NodeUsage> nodes;
    std::vector<ZoneUsage> zones;

    std::int64_t& operator[](Metric metric) { return metrics[static_cast<std::size_t>(metric)]; }
    std::int64_t operator[](Metric metric) const { return metrics[static_cast<std::size_t>(metric)]; }
    bool hasGpus() const;
};

RunSummary summarize(const RunPtr& run);

config::ClusterFacts clusterFactsOf(const Run& run);

/// A DaemonSet's pod or a static one: it belongs to its node, wherever the others go.
bool belongsToItsNode(const Pod& pod);

} // namespace schedlab
