// The same workload under two configs, A and B.
#pragma once

#include "core/questions/compare/run_summary.h"
#include "core/simulation/simulation.h"

#include <optional>

namespace schedlab {

struct CompareOptions {
    /// How many seeds to run each config under, counting up from the scenario's.
    int seeds = 5;
    /// Takes the placed pods off their nodes first, so that a dump can serve as the workload.
    bool afresh = false;
    /// A config's first profile also serves the pods that ask for a profile which only the other has, or which is
    /// default-scheduler. So configs can be compared whatever their profiles are named.
    bool anySchedulerName = false;
};

/// Where a pod ended under one config.
struct Placement {
    /// Empty when it has none.
    Symbol node;
    /// Its last cycle in that run, or -1.
    std::int32_t cycle = -1;
    /// The seed chose its node among equals.
    bool byTie = false;
    /// False when the run never made this pod, as with a victim's replacement.
    bool exists = false;
    /// Without a node, it either still waits for one, or has been evicted, deleted or refused by its kubelet.
    bool isPending = false;
};

struct MovedPod {
    /// `namespace/name`.
    std::string pod;
    std::array<Placement, 2> placements;
    /// Under how many of the seeds A and B disagree about it.
    int seeds = 0;
};

/// One figure under each seed.
struct Spread {
    std::vector<std::int64_t> values;

    std::int64_t min() const { return std::ranges::min(values); }
    std::int64_t max() const { return std::ranges::max(values); }
    /// `3`, or `2–4` when the seeds disagree.
    std::string toString() const;
};

enum class Difference {
    /// Equal under each seed.
    None,
    /// The two ranges overlap.
    WithinLuck,
    /// B is above A, or below it, whichever seeds are paired.
    Higher,
    Lower,
    /// They differ, and one seed cannot say why.
    Unknown,
};

struct ComparedSide {
    /// Both under the first seed.
    RunPtr run;
    RunSummary summary;
    /// By Metric.
    std::array<Spread, metricInfos.size()> spreads;
};

struct Comparison {
    std::vector<std::uint64_t> seeds;
    std::array<ComparedSide, 2> sides;
    /// Under the first seed: first those that only one config places, and otherwise in the order that they were made.
    std::vector<MovedPod> moved;
    Spread movedCount;
    /// How many pods move under A alone, from the first seed to each other one. Has no values with one seed.
    Spread movedByLuck;
    /// What would make the comparison mislead, such as pods that only one config serves.
    std::vector<std::string> warnings;

    const Spread& spread(std::size_t side, Metric metric) const {
        return sides[side].spreads[static_cast<std::size_t>(metric)];
    }
    Difference difference(Metric metric) const;
    /// Without those about GPUs or zones where the cluster has none.
    std::vector<MetricInfo> relevantMetrics() const;
};

/// `inputs.config` is not used. `control.progress` gets the runs done and those left, on any thread.
/// Nothing when stopped.
std::optional<Comparison> compareConfigs(Inputs inputs, std::array<config::Configuration, 2> configs,
                                         const CompareOptions& options, const RunControl& control = {});

} // namespace schedlab
