#pragma once

#include "core/api/workloads.h"
#include "core/framework/world.h"

#include <set>
#include <unordered_map>

namespace schedlab {

/// None for a pod of a Job that is not Indexed.
std::optional<std::int32_t> completionIndexOf(const Pod& pod);

/// Counts each pod of one Job once, as it ends, and knows when the next may be made.
class JobProgress {
public:
    /// Goes on from the Job's status, and from the pods that it has.
    JobProgress(World& world, const Job& job, const std::vector<PodIndex>& pods);

    /// The Job's controller has made this pod.
    void add(PodIndex pod);
    /// The controller is about to delete this pod, which is then no failure.
    void dismiss(PodIndex pod) { m_dismissed.insert(pod); }
    void podChanged(const Job& job, const PodChange& change);
    /// Starts or stops the Job's clock, and ends the Job if a limit or a goal is reached.
    void judge(const Job& job);

    const JobStatus& status() const { return m_status; }
    /// Oldest first.
    const std::set<PodIndex>& active() const { return m_active; }
    /// Those that are terminating and have not stopped yet.
    const std::set<PodIndex>& stopping() const { return m_stopping; }
    std::optional<Duration> deadline(const Job& job) const;
    /// The earliest time for a new pod: for any, and with backoffLimitPerIndex for one of that index.
    Duration backoffUntil() const { return m_backoff.until; }
    Duration backoffUntil(std::int32_t index) const;

private:
    struct Backoff {
        int failuresInARow = 0;
        Duration until{};
        void noteFailure(Duration now);
    };
    struct IndexHistory {
        /// Those that count against backoffLimitPerIndex.
        std::int64_t failures = 0;
        Backoff backoff;
    };

    void track(PodIndex pod, const PodRecord& record);
    void countSuccess(const Job& job, const Pod& pod);
    void countFailure(const Job& job, const Pod& pod, std::optional<std::int32_t> exitCode);
    Symbol failureReason(const Job& job) const;
    bool hasSucceeded(const Job& job) const;

    World& m_world;
    JobStatus m_status;
    /// None while it is suspended.
    std::optional<Duration> m_startedAt;
    std::set<PodIndex> m_active;
    std::set<PodIndex> m_stopping;
    std::set<PodIndex> m_dismissed;
    bool m_isFailedByPolicy = false;
    Backoff m_backoff;
    std::unordered_map<std::int32_t, IndexHistory> m_indexes;
};

} // namespace schedlab
