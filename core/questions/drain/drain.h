#pragma once

#include "core/questions/common/section.h"
#include "core/simulation/run.h"

#include <stop_token>

namespace schedlab {

struct DrainedPod {
    enum class Fate {
        Moves,
        /// Evicted, and its replacement fits nowhere.
        Pending,
        /// Its eviction is refused.
        Blocked,
        /// A DaemonSet's or a static pod.
        Stays,
    };
    PodPtr pod;
    Symbol from;
    Fate fate = Fate::Moves;
    Symbol to;
    std::string reason;
};

struct Drain {
    std::vector<DrainedPod> pods;
    Sections sections;
};
/// Cordons the nodes at the end of the run, and evicts their pods as `kubectl drain --ignore-daemonsets` does.
std::optional<Drain> drain(const RunPtr& run, const std::vector<Symbol>& nodes, const std::stop_token& stop = {});

} // namespace schedlab
