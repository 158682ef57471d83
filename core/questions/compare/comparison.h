// The same workload under several configs, or on several releases. The first side is the one to beat.
#pragma once

#include "core/questions/compare/run_summary.h"
#include "core/simulation/simulation.h"

#include <optional>

namespace schedlab {

/// What one side of a comparison runs under.
struct Contender {
    /// As the user named it: a path, `preset:NAME` or a title.
    std::string name;
    config::Configuration config;
    /// None: that of the inputs.
    std::optional<Release> release;
};

struct CompareOptions {
    /// How many seeds to run each config under, counting up from the scenario's.
    int seeds = 5;
    /// Takes the placed pods off their nodes first, so that a dump can serve as the workload.
    bool afresh = false;
    /// A config's first profile also serves the pods that ask for a profile which only another has, or which is
    /// default-scheduler. So configs can be compared whatever their profiles are named.
    bool anySchedulerName = false;
};

/// Where a pod ended under one config.
struct PodEnding {
    /// Where it runs, or ran until it finished or was deleted. Empty when it has none.
    Symbol node;
    /// Its last cycle in that run, or -1.
    std::int32_t cycle = -1;
    /// The seed chose its node among equals.
    bool byTie = false;
    /// False when the run never made this pod, as with a victim's replacement.
    bool exists = false;
    /// Without a node, it either still waits for one, or was preempted, refused by its kubelet or deleted unplaced.
    bool isPending = false;
};

struct MovedPod {
    /// `namespace/name`.
    std::string pod;
    /// Under the first side, and under the other.
    std::array<PodEnding, 2> placements;
    /// Under how many of the seeds the two disagree about it.
    int seeds = 0;
};

enum class Difference {
    /// Equal under each seed.
    None,
    /// The two ranges overlap.
    WithinLuck,
    /// The second is above the first, or below it, whichever seeds are paired.
    Higher,
    Lower,
    /// They differ, and one seed cannot say why.
    Unknown,
};

struct ComparedSide {
    /// The contender's.
    std::string name;
    /// Short, and unlike those of the other sides.
    std::string label;
    /// Both under the first seed.
    RunPtr run;
    RunSummary summary;
    ByMetric<Spread> spreads;
    /// Against the first side, under the first seed: first the pods that only one of the two places, and otherwise in
    /// the order that they were made.
    std::vector<MovedPod> moved;
    Spread movedCount;
};

struct Comparison {
    std::vector<std::uint64_t> seeds;
    /// At least two.
    std::vector<ComparedSide> sides;
    /// How many pods move under the first side alone, from the first seed to each other one. Empty with one seed.
    Spread movedByLuck;
    /// What would make the comparison mislead, such as pods that only one config serves.
    std::vector<std::string> warnings;

    const Spread& spread(std::size_t side, Metric metric) const { return sides[side].spreads[metric]; }
    /// In the unit that all sides share for this figure.
    std::string text(std::size_t side, Metric metric) const;
    Difference difference(Metric metric, std::size_t from = 0, std::size_t to = 1) const;
    /// By more than luck; with one seed, by anything.
    bool isBetter(Metric metric, std::size_t side, std::size_t than) const;
    /// The side beats some other, and none beats it.
    bool isBest(Metric metric, std::size_t side) const;
    /// Without those that say nothing here: of GPUs or zones that the cluster lacks, of time where none passes, or of
    /// the end state where all pods have left.
    std::vector<MetricInfo> relevantMetrics() const;
};

/// Needs two contenders or more; `inputs.config` is not used. `control.progress` gets the runs done and those left,
/// on any thread, one call at a time. Nothing when stopped.
std::optional<Comparison> compareConfigs(Inputs inputs, std::vector<Contender> contenders,
                                         const CompareOptions& options, const RunControl& control = {});

/// The ids of the presets that have something to say on this cluster, the likeliest first.
std::vector<std::string> presetsWorthComparing(const Inputs& inputs);

/// A, B, C and so on.
std::string sideLetter(std::size_t side);

/// What CompareOptions::afresh does.
void takePlacedPodsOffNodes(std::vector<ObjectPtr>& objects);

} // namespace schedlab
