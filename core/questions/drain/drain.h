#pragma once

#include "core/questions/common/section.h"
#include "core/simulation/run.h"
#include "core/simulation/workload_status.h"

#include <stop_token>

namespace schedlab {

struct DrainedPod {
    enum class Fate {
        /// Its replacement gets a node, which may be one of those drained.
        Moves,
        /// Evicted, and its replacement fits nowhere or is not made.
        Pending,
        /// Its eviction is refused, or it does not stop, or the drain does not get as far.
        Blocked,
        /// A DaemonSet's or a static pod.
        Stays,
        /// It has no controller, and the drain is forced.
        Deleted,
    };
    PodPtr pod;
    WorkloadRef workload;
    Symbol from;
    Fate fate = Fate::Moves;
    Symbol to;
    /// It moves, to a node that is being drained.
    bool comesBack = false;
    std::string reason;
    /// Those that refuse its eviction.
    std::vector<ObjectRef> budgets;
};

struct Drain {
    /// The worst that happens to any pod, in this order.
    enum class Outcome { Blocked, PodsComeBack, LosesPods, Works };
    Outcome outcome = Outcome::Works;
    /// Oldest first.
    std::vector<DrainedPod> pods;
    /// To make room for the replacements.
    std::vector<PodPtr> preempted;
    Sections sections;
};

/// Plays `kubectl drain --ignore-daemonsets --delete-emptydir-data` on a branch of the run: once that has come to rest,
/// or if pods are still to end by themselves, before they do. None when stopped.
std::optional<Drain> drain(const RunPtr& run, const action::Drain& request, const std::stop_token& stop = {});

} // namespace schedlab
