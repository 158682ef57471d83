#pragma once

#include "core/questions/compare/metric.h"
#include "core/questions/history/run_history.h"

namespace schedlab {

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
    Usage gpu;
};

struct ZoneUsage {
    Symbol name;
    int nodes = 0;
    int pods = 0;
    /// The most that any workload has here over its emptiest zone.
    int skew = 0;
};

/// How a run went, and how it left the cluster.
struct RunSummary {
    ByMetric<double> metrics;
    RunHistory history;
    /// At the end, both by name.
    std::vector<NodeUsage> nodes;
    std::vector<ZoneUsage> zones;

    double& operator[](Metric metric) { return metrics[metric]; }
    double operator[](Metric metric) const { return metrics[metric]; }
    bool hasGpus() const;
};

RunSummary summarize(const RunPtr& run);

} // namespace schedlab
