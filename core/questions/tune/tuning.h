// Searches the scoring settings of a stock kube-scheduler for the config that serves a workload best.
#pragma once

#include "core/questions/compare/comparison.h"

namespace schedlab {

struct TuneOptions {
    /// To make as low as can be, or as high where that is better.
    Metric figure = Metric::WaitMean;
    /// As in CompareOptions.
    bool afresh = false;
    /// About how many runs to make at most. A large workload gets fewer unless this is given.
    std::optional<int> runs;
};

struct Tuning {
    Metric figure = Metric::WaitMean;
    /// The inputs' config, with other scoring in the profile that serves the most pods.
    config::Configuration config;
    std::string profile;
    /// False when nothing beats the inputs' config.
    bool isChanged = false;
    /// The id of the preset whose scoring won, or empty.
    std::string preset;
    int configsTried = 0;
    std::vector<std::uint64_t> searchSeeds;
    /// The inputs' config against the result, on the workload as it is, under seeds that the search did not use.
    Comparison comparison;
};

/// `control.progress` gets the thousandths done and those left, on any thread, one call at a time. The same inputs give
/// the same answer on any number of cores. Nothing when stopped.
std::optional<Tuning> tune(Inputs inputs, const TuneOptions& options, const RunControl& control = {});

/// What the search found and how it was checked, in sentences. The first gives the result.
std::vector<std::string> describe(const Tuning& tuning);

} // namespace schedlab
