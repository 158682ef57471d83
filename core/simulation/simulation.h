#pragma once

#include "core/simulation/run.h"

#include <functional>
#include <stop_token>

namespace schedlab {

struct RunControl {
    std::stop_token stop;
    /// Called now and then, on the running thread, with the cycles done and the pods still queued.
    std::function<void(std::size_t done, std::size_t queued)> progress;
    /// A run of nearly the same objects, which must outlive the call. It saves time and memory, and changes no result.
    const Run* earlier = nullptr;
    /// Called on the running thread after each scheduling cycle.
    std::function<void(const Cycle& cycle, Symbol node)> cycleEnded;
    /// So many cycles of `earlier` come before anything that differs. The nodes that they chose are not sought again.
    std::size_t sameCycles = 0;
};

/// Runs until nothing more can change. The same inputs give the same run. Null when stopped.
RunPtr simulate(Inputs inputs, const RunControl& control = {});

} // namespace schedlab
