// The figures by which runs are compared.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace schedlab {

/// In the order in which they are shown.
enum class Metric {
    PodsEverPlaced,
    PodsNeverPlaced,
    PodsPlaced,
    PodsPending,
    PodsPreempted,
    WaitMean,
    WaitP95,
    WaitLargest,
    Makespan,
    IdleGpuHours,
    NodesInUseMean,
    NodesInUse,
    NodesEmpty,
    CpuUse,
    MemoryUse,
    StrandedGpus,
    FreeGpuNodes,
    ZoneSkew,
};

enum class MetricUnit { Number, Percent, Seconds };
enum class Better { Lower, Higher };

struct MetricInfo {
    Metric metric;
    /// In JSON, and on the command line.
    std::string_view key;
    std::string_view title;
    /// Inside a sentence.
    std::string_view phrase;
    std::string_view meaning;
    Better better = Better::Lower;
    MetricUnit unit = MetricUnit::Number;
};

inline constexpr std::array<MetricInfo, 18> metricInfos{{
    {Metric::PodsEverPlaced, "podsEverPlaced", "Pods ever placed", "pods ever placed",
     "Pods that the run bound, also those that later ended, were deleted or were preempted", Better::Higher},
    {Metric::PodsNeverPlaced, "podsNeverPlaced", "Pods never placed", "pods never placed",
     "Pods that got no node, also those that were deleted while they waited"},
    {Metric::PodsPlaced, "podsPlaced", "Pods placed", "pods placed",
     "Pods that the run bound and that are still on their node at the end", Better::Higher},
    {Metric::PodsPending, "podsPending", "Pods pending", "pods pending", "Pods that still wait for a node at the end"},
    {Metric::PodsPreempted, "podsPreempted", "Pods preempted", "pods preempted",
     "Pods evicted to make room for others"},
    {Metric::WaitMean, "waitMean", "Mean wait", "the mean wait",
     "From a pod's creation to its binding, over the pods ever placed", Better::Lower, MetricUnit::Seconds},
    {Metric::WaitP95, "waitP95", "Wait, 95th percentile", "the 95th percentile of waits",
     "The wait that 95% of the pods ever placed do not exceed", Better::Lower, MetricUnit::Seconds},
    {Metric::WaitLargest, "waitLargest", "Wait of the largest pods", "the wait of the largest pods",
     "The mean wait of the pods that ask for more than half the GPUs, or else CPU, of the largest pod", Better::Lower,
     MetricUnit::Seconds},
    {Metric::Makespan, "makespan", "Makespan", "the makespan",
     "The time at which the last of the pods ever placed ends or goes", Better::Lower, MetricUnit::Seconds},
    {Metric::IdleGpuHours, "idleGpuHours", "Idle GPU-hours", "idle GPU-hours",
     "GPU-hours that went unused while a pod waited for GPUs"},
    {Metric::NodesInUseMean, "nodesInUseMean", "Nodes in use, mean", "the mean number of nodes in use",
     "Nodes in use, averaged over the time of the run"},
    {Metric::NodesInUse, "nodesInUse", "Nodes in use", "nodes in use",
     "Nodes that end with a pod that is not a DaemonSet's or a static one"},
    {Metric::NodesEmpty, "nodesEmpty", "Nodes empty", "empty nodes",
     "Nodes that end with no pod but those of DaemonSets and static ones", Better::Higher},
    {Metric::CpuUse, "cpuUsePercent", "CPU of nodes in use", "the CPU use of nodes in use",
     "Requested at the end, of the allocatable CPU of the nodes in use", Better::Higher, MetricUnit::Percent},
    {Metric::MemoryUse, "memoryUsePercent", "Memory of nodes in use", "the memory use of nodes in use",
     "Requested at the end, of the allocatable memory of the nodes in use", Better::Higher, MetricUnit::Percent},
    {Metric::StrandedGpus, "strandedGpus", "Stranded GPUs", "stranded GPUs",
     "GPUs that end free on nodes that are not whole free GPU nodes"},
    {Metric::FreeGpuNodes, "freeGpuNodes", "Whole free GPU nodes", "whole free GPU nodes",
     "Nodes that end with all their GPUs free, and CPU, memory and a pod slot left", Better::Higher},
    {Metric::ZoneSkew, "zoneSkew", "Worst zone skew", "the worst zone skew",
     "The most that one workload's fullest zone has over its emptiest at the end, in pods"},
}};

constexpr const MetricInfo& infoOf(Metric metric) {
    return metricInfos[static_cast<std::size_t>(metric)];
}

/// A value for each figure.
template <typename T>
struct ByMetric {
    // With `{}` on the member instead, g++ 12 crashes.
    ByMetric() : values() {}

    std::array<T, metricInfos.size()> values;

    T& operator[](Metric metric) { return values[static_cast<std::size_t>(metric)]; }
    const T& operator[](Metric metric) const { return values[static_cast<std::size_t>(metric)]; }
};

/// One figure under each seed.
struct Spread {
    std::vector<double> values;

    double min() const;
    double max() const;
    double mean() const;
    /// `3`, or `2–4` when the seeds disagree. Times are in the unit that suits `scale` seconds, so that several
    /// spreads can share one.
    std::string toString(MetricUnit unit = MetricUnit::Number, double scale = 0) const;
};

} // namespace schedlab
