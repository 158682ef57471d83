#pragma once

#include "core/framework/pod_info.h"

namespace schedlab {

/// What a drain did about one pod.
struct DrainEntry {
    enum class Result : std::uint8_t {
        /// It was evicted, and has gone.
        Gone,
        /// It was evicted and does not go, so the drain waits.
        Terminating,
        /// Its budget refuses every try.
        BudgetRefuses,
        /// The eviction API refuses a pod that more than one budget selects.
        SeveralBudgets,
        /// It has no controller, and the drain is not forced.
        Unmanaged,
        /// The drain stalls on an earlier node.
        NotReached,
        Daemon,
        Static,
    };
    PodPtr pod;
    PodIndex index = noPod;
    Symbol node;
    Result result = Result::NotReached;
    /// Those that refused its last try.
    std::vector<ObjectRef> budgets;
    /// Set once it is evicted: how many pods the run had made by then. Its replacement has no lower index.
    std::optional<PodIndex> podsAtEviction;

    bool blocks() const { return result != Result::Gone && result != Result::Daemon && result != Result::Static; }
};

/// One `drain` event, as it stood at the end of the run.
struct DrainRecord {
    std::vector<Symbol> nodes;
    Duration startedAt{};
    /// None when some pod blocks it.
    std::optional<Duration> finishedAt;
    /// Node by node, and on each by name.
    std::vector<DrainEntry> pods;
};

} // namespace schedlab
