#pragma once

#include "core/scheduler/scheduler_world.h"
#include "core/simulation/admission.h"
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
    void after(Duration delay, std::function<void()> action) override;
    void put(ObjectPtr object) override;
    void remove(const ObjectRef& object) override;
    PodIndex createPod(PodPtr pod) override;
    void updatePod(PodIndex index, PodPtr pod) override;
    void deletePod(PodIndex index, std::optional<std::int64_t> gracePeriodSeconds = {}) override;
    void report(Diagnostic diagnostic) override;
    void setPod(PodRecord record) override;
    StaleCache hide(std::span<const PodIndex> unseenPods) override { return {m_cluster, unseenPods}; }
    std::size_t changeCount() const override { return m_run.changes.size(); }

    std::optional<Duration> nextTimer() const;
    /// Runs the earliest action whose time has come, and says whether there was one.
    bool runDueTimer();
    void advanceTo(Duration time);

private:
    void log(ClusterChange change);
    PodIndex storePod(PodInfoPtr info);
    void removePod(PodIndex index);
    void removePodAfter(PodIndex index, std::int64_t seconds);

    Run& m_run;
    Cluster m_cluster;
    Admission m_admission;
    Duration m_now{};
    std::multimap<Duration, std::function<void()>> m_timers;
    /// Terminating pods, by when they go.
    std::map<Duration, std::vector<PodIndex>> m_leaving;
    std::unordered_set<std::string> m_reported;
};

} // namespace schedlab
