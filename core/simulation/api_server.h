#pragma once

#include "core/scheduler/scheduler_world.h"
#include "core/simulation/admission.h"
#include "core/simulation/restorer.h"
#include "core/simulation/run.h"

#include <map>
#include <unordered_set>

namespace schedlab {

/// Stands in for the API server and the clock: holds the cluster, admits pods, and logs every change in the run.
class ApiServer final : public SchedulerWorld {
public:
    /// Loads the run's input: nodes by name, then other objects, then pods by age.
    ApiServer(Run& run, const Run* earlier);

    const Cluster& cluster() const override { return m_cluster; }
    Duration now() const override { return m_now; }
    Timestamp startDate() const override { return m_startDate; }
    void after(Duration delay, std::function<void()> action) override;
    void put(ObjectPtr object) override;
    void remove(const ObjectRef& object) override;
    PodIndex createPod(PodPtr pod) override;
    std::variant<PodIndex, RefusalPtr> tryCreatePod(PodPtr pod) override;
    void updatePod(PodIndex index, PodPtr pod) override;
    void deletePod(PodIndex index, std::optional<std::int64_t> gracePeriodSeconds = {}) override;
    void report(Diagnostic diagnostic) override;
    void reportOnce(std::string_view topic, Diagnostic diagnostic) override;
    void setPod(PodRecord record) override;
    StaleCache hide(std::span<const PodIndex> unseenPods) override { return {m_cluster, unseenPods}; }
    std::size_t changeCount() const override { return m_run.changes.size(); }
    const Cycle* sameCycleAsEarlier(PodIndex pod) override;
    /// The run begins with these cycles of another, unless some other pod comes first.
    void expectCycles(std::span<const Cycle> cycles) { m_expectedCycles = cycles; }

    std::optional<Duration> nextTimer() const;
    /// Runs the earliest action whose time has come, and says whether there was one.
    bool runDueTimer();
    void advanceTo(Duration time);
    /// The same as Run::finalCluster, which it is from the start.
    Cluster& ownCluster() { return m_cluster; }

    /// The input's objects but pods and nodes, in its order and each once.
    std::span<const ObjectRef> written() const { return m_written; }
    /// How many changes loading has made, and which of them made a pending pod.
    std::size_t loadedChanges() const { return m_loadedChanges; }
    std::span<const std::size_t> loadedPending() const { return m_loadedPending; }

    /// The restorer also takes the cluster and the run back, and needs the run's log up to here as it is.
    Restorer save();
    /// Before anything else has happened: makes things as if the input had had this object at that position, or after
    /// the others. False, with nothing done, where more would have been different.
    bool reload(std::size_t position, const ObjectPtr& object);

private:
    void log(ClusterChange change);
    void loadAllButPods();
    void load(const ObjectPtr& object);
    bool reloadPod(std::size_t position, const PodPtr& edited);
    PodIndex storePod(PodInfoPtr info);
    void removePod(PodIndex index);
    void resumeTermination(PodIndex index);
    void stopPodAfter(PodIndex index, Duration delay);
    void stopPod(PodIndex index);
    void markOverdue(PodIndex index);
    void checkQuotaStatuses();
    void checkCountQuotas(const Object& created);

    Run& m_run;
    Cluster& m_cluster;
    Admission m_admission;
    Timestamp m_startDate;
    std::vector<ObjectRef> m_written;
    std::size_t m_loadedChanges = 0;
    std::vector<std::size_t> m_loadedPending;
    std::span<const Cycle> m_expectedCycles;
    Duration m_now{};
    std::multimap<Duration, std::function<void()>> m_timers;
    /// Terminating pods, by when they go.
    std::map<Duration, std::vector<PodIndex>> m_leaving;
    /// By quota and entry of its `hard`: the objects other than pods that the run has made.
    std::map<std::string, std::int64_t> m_madeUnderQuota;
    std::unordered_set<std::string> m_reported;
    std::unordered_set<std::string> m_reportedTopics;
};

} // namespace schedlab
