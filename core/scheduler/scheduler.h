#pragma once

#include "core/scheduler/binding.h"
#include "core/scheduler/room_search.h"
#include "core/scheduler/scheduling_queue.h"

#include <map>
#include <memory>

namespace schedlab {

class HttpClient;
struct SchedulerSetup;
struct SchedulingOptions;

/// Takes pods from the queue one at a time, and acts on what each scheduling cycle decides.
/// Scheduling cycles run in series and take no time; binding cycles may wait, and so overlap.
class Scheduler {
public:
    /// Serves the profiles named, and appends to `cycles`. It may be copied only while no binding waits.
    Scheduler(SchedulerWorld& world, const SchedulerSetup& setup, const Frameworks& frameworks,
              std::vector<Symbol> profiles, HttpClient& http, std::vector<Cycle>& cycles);

    /// Every change of the run, in order.
    void observe(const ClusterChange& change);

    /// Each does one piece of work if there is any, and says whether there was.
    bool scheduleActivePod();
    bool schedulePodInBackoff();
    bool resumeBindings();
    /// Asks the latest binding once, before the next cycle: what a controller does at once takes less than a cycle.
    bool resumeLatestBinding();

    /// When it next has something to do of its own accord.
    std::optional<Duration> nextWake() const;
    /// Call when the clock has moved.
    void wake();
    std::size_t activePods() const { return m_queue.activeCount(); }
    bool hasWaitingBindings() const { return !m_waiting.empty(); }

private:
    std::vector<PodIndex> unseenPods();
    SchedulingCycle runCycle(const PodRecord& record, std::span<const PodIndex> unseen,
                             const Cycle* earlier = nullptr) const;
    void scheduleOne(PodIndex pod, std::size_t activePods);
    /// These two use up the record if they return true.
    bool repeatLastFailure(PodRecord& record, std::size_t activePods);
    bool placeByRoom(PodRecord& record, std::size_t activePods);
    Cycle& addCycle(PodRecord& record, int profile, std::size_t activePods, std::int32_t nextStartIndex);
    void startBinding(PodRecord record, SchedulingCycle& decision);
    void finishBinding(PodIndex pod, Binding& binding, Cycle& cycle);
    void handleFailure(PodRecord record, const SchedulingCycle& decision);
    void evict(const PreemptionCandidate& candidate, const PodInfo& preemptor);

    struct WaitingBinding {
        std::size_t cycle;
        std::shared_ptr<Binding> binding;
    };

    SchedulerWorld& m_world;
    const SchedulingOptions& m_options;
    HttpClient& m_http;
    std::vector<Cycle>& m_cycles;
    const Frameworks& m_frameworks;
    bool m_rejectsAsStock;
    bool m_scoresAsStock;
    /// By profile.
    std::vector<std::optional<RoomSearch>> m_roomSearches;
    SchedulingQueue m_queue;
    std::map<PodIndex, WaitingBinding> m_waiting;
    /// The pods that other schedulers have placed, each with the time from which this one sees it.
    std::map<PodIndex, Duration> m_seenFrom;
    PodIndex m_latestWaiting = noPod;
    /// The latest cycle, if it failed, changed nothing but its pod, and would end the same for any lookalike.
    std::optional<std::size_t> m_plainFailure;
    /// Where the next search begins; all profiles share it.
    std::int32_t m_nextStartIndex = 0;
};

} // namespace schedlab
