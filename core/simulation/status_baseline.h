#pragma once

#include "core/simulation/rehearsal.h"
#include "core/simulation/workload_status.h"

#include <unordered_map>
#include <unordered_set>

namespace schedlab {

/// The statuses at the end of a run, to set its what-ifs against. Safe on several threads.
class StatusBaseline {
public:
    /// The workloads that may differ, among others that do not. One that is on only one side exists only there.
    struct Differences {
        /// In the order of all().
        std::vector<const WorkloadStatus*> before;
        std::vector<WorkloadStatus> after;
    };

    /// The run must outlive it.
    explicit StatusBaseline(const Run& run);

    const std::vector<WorkloadStatus>& all() const { return m_statuses; }
    /// Null when there is none.
    const WorkloadStatus* find(const WorkloadRef& workload) const;
    /// They include the workload `also`.
    Differences differencesIn(const Rehearsal::Take& take, const WorkloadRef& also) const;

private:
    using Workloads = std::unordered_set<WorkloadRef, WorkloadRefHash>;

    std::optional<Differences> amongTouched(const Rehearsal::Take& take, const WorkloadRef& also) const;
    bool addTouched(const Run& run, const Rehearsal::Take& take, Workloads& touched, std::vector<PodIndex>& pods) const;
    bool selectsAnOrphan(const Object& workload) const;

    const Run& m_run;
    bool m_hasAdopted = false;
    std::vector<WorkloadStatus> m_statuses;
    std::unordered_map<WorkloadRef, const WorkloadStatus*, WorkloadRefHash> m_byWorkload;
    /// Those whose status depends on nodes.
    std::vector<WorkloadRef> m_byNodes;
    std::vector<const Object*> m_orphanPods;
    std::vector<const Object*> m_orphanSets;
};

/// One of workloadStatuses(run), mostly without working out the others. None when there is no such workload.
std::optional<WorkloadStatus> workloadStatus(const Run& run, const WorkloadRef& workload);

} // namespace schedlab
