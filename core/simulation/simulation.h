#pragma once

#include "core/simulation/run.h"

#include <functional>
#include <stop_token>

namespace schedlab {

struct RunControl {
    std::stop_token stop;
    /// Called now and then, on the running thread, with the cycles done and the pods still queued.
    std::function<void(std::size_t done, std::size_t queued)> progress;
};

/// Runs until nothing more can change. The same inputs give the same run. Null when stopped.
RunPtr simulate(Inputs inputs, const RunControl& control = {});

} // namespace schedlab
