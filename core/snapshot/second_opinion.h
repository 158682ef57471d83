#pragma once

#include "core/simulation/run.h"

namespace schedlab {

/// What a cluster's own scheduler last said of a pending pod, beside what ours says at its first attempt.
struct SecondOpinion {
    PodPtr pod;
    /// The message of its PodScheduled condition; empty while it has none.
    std::string theirs;
    std::string ours;
    bool differs = false;
};

/// For each pod that is pending in the cluster or dump that was run: those that differ first, then in queue order.
std::vector<SecondOpinion> secondOpinions(const Run& run);

} // namespace schedlab
