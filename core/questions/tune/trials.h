// Measures configs on a workload, in parallel, and keeps count of what that costs.
#pragma once

#include "core/questions/compare/metric.h"
#include "core/simulation/simulation.h"

namespace schedlab {

/// What runs cost, in nodes looked at. Budgets are in this and not in seconds, so that a search gives the same answer
/// on every machine.
using Work = std::int64_t;

/// One config under each seed of a set.
struct Measurement {
    /// The figure, negated where more of it is better. Empty when a run was given up.
    Spread cost;
    Spread neverPlaced;
    /// Of the dearest run.
    Work work = 0;

    bool isComplete() const { return !cost.values.empty(); }
};

/// The workload as it might come on another day: lone pods that arrive close together trade places. Under a packing
/// config, seeds alone would only pick among equal empty nodes, and every run would go alike.
Scenario withArrivalsShuffled(Scenario scenario);

class Trials {
public:
    /// `onRun` is called after each run, on any thread, one call at a time.
    Trials(const Inputs& inputs, Metric figure, std::stop_token stop, std::function<void()> onRun);

    /// A run is given up once it has cost more than `mostWork`.
    std::vector<Measurement> measure(const std::vector<config::Configuration>& configs,
                                     const std::vector<std::uint64_t>& seeds, Work mostWork);
    Work workDone() const { return m_workDone; }
    int runsDone() const { return m_runsDone; }

private:
    Measurement measureOnce(const config::Configuration& config, std::uint64_t seed, Work mostWork) const;

    const Inputs& m_inputs;
    Metric m_figure;
    std::stop_token m_stop;
    std::function<void()> m_onRun;
    Work m_workDone = 0;
    int m_runsDone = 0;
};

} // namespace schedlab
