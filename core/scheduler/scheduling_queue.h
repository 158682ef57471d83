#pragma once

#include "core/scheduler/cycle.h"
#include "core/scheduler/framework.h"
#include "core/scheduler/scheduler_world.h"

#include <map>
#include <set>

namespace schedlab {

/// The order of the active queue: the QueueSort plugin's, then that of arrival.
struct ActiveOrder {
    const QueueSortPlugin* sort;
    bool operator()(const PodRecord& left, const PodRecord& right) const;
};

/// The order of the backoff queue: whose backoff ends first, then as in the active queue.
struct BackoffOrder {
    ActiveOrder active;
    bool operator()(const PodRecord& left, const PodRecord& right) const;
};

/// Holds pending pods as active, in backoff, unschedulable or gated, and moves them as the cluster changes.
/// Each move is written to the pod's record, so the queue at any moment can be read from the cluster.
class SchedulingQueue {
public:
    /// It takes the pods of the profiles named, and leaves the others to other schedulers.
    SchedulingQueue(SchedulerWorld& world, const Frameworks& frameworks, const config::Configuration& config,
                    std::vector<Symbol> profiles);

    bool takes(const Pod& pod) const { return std::ranges::count(m_profiles, pod.spec.schedulerName) > 0; }

    /// Every change of the run, in order. New pods enter here.
    void observe(const ClusterChange& change);

    std::size_t activeCount() const { return m_active.size(); }
    /// The next active pod, or noPod. Its record still says Active.
    PodIndex popActive();
    /// The next pod in backoff after a rejection, or noPod. One that failed with an error serves its time.
    PodIndex popBackoff();
    /// Takes a pod back after a failed attempt. `record` is what it should be, apart from its place in the queue.
    void addFailed(PodRecord record, const Cycle& cycle);

    /// When a pod next moves by itself.
    std::optional<Duration> nextMove() const;
    /// Moves the pods whose backoff has ended. A pod that has been unschedulable for five minutes is
    /// tried again without an event, which is worth a cycle only if `wouldEndDifferently`.
    void moveDuePods(const std::function<bool(PodIndex)>& wouldEndDifferently);

private:
    /// What the queue remembers of a pod besides its record.
    struct History {
        /// The record under which it is filed here; stage Absent while it is not.
        PodRecord filed;
        std::vector<const Plugin*> rejectors;
        std::string lastMessage;
        std::int32_t rejections = 0;
        std::int32_t errorsInARow = 0;
        /// m_progress at its last failure, and how many failures in a row saw that value.
        std::uint64_t progressSeen = 0;
        std::int32_t futileAttempts = 0;
    };
    /// The pods that wait for the events of one plugin; under null, those that wait for any node.
    struct Waiters {
        EventInterest interest;
        std::set<PodIndex> pods;
    };

    /// The unschedulable pods that are due for their periodic retry at the same times.
    struct Cohort {
        /// No later than History::progressSeen of any of them.
        std::uint64_t progressSeen = 0;
        std::set<PodIndex> pods;
    };

    History& history(PodIndex pod);
    void podChanged(const PodChange& change);
    void enqueue(PodIndex pod);
    void file(PodRecord record);
    void unfile(PodIndex pod);
    void offer(const ClusterEvent& event, std::optional<std::int32_t> highestPriority = {});
    void offerOwnUpdate(const PodChange& change);
    Duration backoffAfter(std::int32_t failures) const;
    Duration nextFlush(Duration first) const;

    SchedulerWorld& m_world;
    const Frameworks& m_frameworks;
    std::vector<Symbol> m_profiles;
    std::int64_t m_initialBackoffSeconds;
    std::int64_t m_maxBackoffSeconds;

    std::set<PodRecord, ActiveOrder> m_active;
    std::set<PodRecord, BackoffOrder> m_backoff;
    /// By the time of their first such retry.
    std::map<Duration, Cohort> m_unschedulable;
    std::map<const Plugin*, Waiters> m_waiters;
    std::unordered_map<PodIndex, History> m_histories;
    /// Counts the changes that cannot be undone by a failed attempt. While it stands still, retries are futile.
    std::uint64_t m_progress = 0;
};

} // namespace schedlab
