// Making changes in a branch, and judging what follows.
#pragma once

#include "core/questions/diagnose/remedy.h"
#include "core/simulation/run.h"
#include "core/simulation/workload_status.h"

#include <stop_token>

namespace schedlab::diagnosis {

/// The run with the changes made: once it has come to rest, or for `asManifests` as if the input had them. Null when it
/// is stopped, or the API server would refuse a change.
RunPtr tryChanges(const Run& run, const std::vector<Change>& changes, bool asManifests, const std::stop_token& stop);

/// Whether every change is to a manifest of the input that no API server has stored, or is a new object.
bool areForManifests(const Run& run, const std::vector<Change>& changes);

/// How many pods the workload lacks, or has yet to replace.
std::int64_t shortfallOf(const WorkloadStatus& status);

/// A branch, set against the run that it came from.
class Trial {
public:
    /// `before` are the statuses of that run.
    Trial(RunPtr run, const std::vector<WorkloadStatus>& before, const WorkloadStatus& workload);

    const Run& run() const { return *m_run; }
    /// Null when the workload has gone.
    const WorkloadStatus* status() const { return m_status; }
    /// All its replicas are placed and up to date.
    bool isCured() const { return m_isCured; }
    /// The other workloads that are worse off, as they are in the branch. Null for one that has gone.
    const std::vector<std::pair<WorkloadRef, const WorkloadStatus*>>& harmed() const { return m_harmed; }
    /// Stuck workloads that it cures too.
    const std::vector<WorkloadRef>& helped() const { return m_helped; }

private:
    RunPtr m_run;
    std::shared_ptr<const std::vector<WorkloadStatus>> m_statuses;
    const WorkloadStatus* m_status = nullptr;
    bool m_isCured = false;
    std::vector<std::pair<WorkloadRef, const WorkloadStatus*>> m_harmed;
    std::vector<WorkloadRef> m_helped;
};

/// How many more runs of this size a search may make. A count, not a time, so that every machine gives one answer.
std::size_t affordableRuns(const Run& run);

} // namespace schedlab::diagnosis
