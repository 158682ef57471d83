// Making changes in a what-if, and judging what follows.
#pragma once

#include "core/questions/diagnose/remedy.h"
#include "core/questions/diagnose/scene.h"
#include "core/simulation/status_baseline.h"

#include <stop_token>

namespace schedlab::diagnosis {

/// Whether every change is to a manifest of the input that no API server has stored, or is a new object. A new
/// node comes when the rest is there already.
bool areForManifests(const Scene& scene, const std::vector<Change>& changes);

/// How many pods the workload lacks, or has yet to replace.
std::int64_t shortfallOf(const WorkloadStatus& status);

/// A what-if, set against the run that it came from.
class Trial {
public:
    Trial(const Rehearsal::Take& take, const StatusBaseline& before, const WorkloadStatus& workload);

    /// These two alone are good only as long as the take is.
    const Run& run() const { return *m_take.run; }
    Scene scene() const { return Scene(*m_take.run, m_take.cluster); }

    /// Null when the workload has gone.
    const WorkloadStatus* status() const { return m_status; }
    /// All its replicas are placed and up to date.
    bool isCured() const { return m_isCured; }
    /// The other workloads that are worse off, as they are in the what-if. Null for one that has gone.
    const std::vector<std::pair<WorkloadRef, const WorkloadStatus*>>& harmed() const { return m_harmed; }
    /// Stuck workloads that it cures too.
    const std::vector<WorkloadRef>& helped() const { return m_helped; }
    /// All that were preempted, in the run that it came from too.
    const std::vector<PodPtr>& victims() const { return m_victims; }

private:
    Rehearsal::Take m_take;
    std::shared_ptr<const StatusBaseline::Differences> m_differences;
    const WorkloadStatus* m_status = nullptr;
    bool m_isCured = false;
    std::vector<std::pair<WorkloadRef, const WorkloadStatus*>> m_harmed;
    std::vector<WorkloadRef> m_helped;
    std::vector<PodPtr> m_victims;
};

/// Where one thread tries changes to one run, for any number of workloads.
class TrialGround {
public:
    /// The scene's run and its baseline must outlive it.
    TrialGround(Scene scene, const StatusBaseline& baseline, const std::stop_token& stop)
        : m_scene(std::move(scene)), m_baseline(baseline), m_rehearsal(m_scene.run(), stop) {}

    const Scene& scene() const { return m_scene; }
    /// Makes the changes once the run has come to rest, or for `asManifests` as if the input had them. None when it is
    /// stopped, or the API server would refuse a change. It ends the take of the trial before.
    std::optional<Trial> tryChanges(const std::vector<Change>& changes, bool asManifests,
                                    const WorkloadStatus& workload);
    /// For a run that was made in another way, and outlives the trial.
    Trial judge(const Run& run, const WorkloadStatus& workload) const { return {{&run}, m_baseline, workload}; }

private:
    Scene m_scene;
    const StatusBaseline& m_baseline;
    Rehearsal m_rehearsal;
};

/// How many trials the search for one workload may make. A count, not a time, so that every machine gives one answer.
std::size_t affordableTrials(const Run& run);

} // namespace schedlab::diagnosis
