#pragma once

#include "core/framework/cluster.h"
#include "core/framework/explanation.h"
#include "core/scheduler/cycle_detail.h"
#include "core/simulation/run.h"

#include <memory>
#include <string>
#include <vector>

namespace schedlab {

class CycleReplay;
class Framework;
class StaleCache;

/// A pod in the scheduler's hands.
struct QueuedPod {
    PodRecord record;
    /// What it waits for: "waits for room on a node", "backs off until 3 s"; empty for an active pod.
    std::string waitsFor;
};

/// Looks into a run: moves one Cluster along its log, and runs any cycle again with a recorder attached.
/// One thread uses it at a time. Making one replays the input, so do that off the GUI thread.
class Inspector {
public:
    explicit Inspector(RunPtr run);
    ~Inspector();

    const Run& run() const { return *m_run; }
    /// The cluster after this many of the run's changes. The next call of any method may move it.
    const Cluster& clusterAt(std::size_t changes);
    /// The pods that are not bound at that position, by stage, and within a stage in the order of their turn.
    std::vector<QueuedPod> queueAt(std::size_t changes);

    std::shared_ptr<const CycleDetail> detail(std::size_t cycle);
    /// `filter` indexes CycleDetail::filters.
    Explanation explainFilter(std::size_t cycle, NodeIndex node, std::size_t filter);
    /// `scorer` indexes CycleDetail::scorers. Uses the hindsight scores for a node that has no others.
    Explanation explainScore(std::size_t cycle, NodeIndex node, std::size_t scorer);
    /// Why a PreFilter plugin rejected the pod or narrowed the nodes.
    Explanation explainPreFilter(std::size_t cycle, Symbol plugin);

    const Framework& framework(std::size_t profile) const;

private:
    std::string describeWait(const PodRecord& record) const;
    const CycleReplay& replay(std::size_t cycle);

    RunPtr m_run;
    Cluster m_cluster;
    std::size_t m_position = 0;
    /// Set while m_replay is of a cycle whose scheduler had not yet seen some pods.
    std::unique_ptr<StaleCache> m_staleCache;
    std::vector<std::unique_ptr<const Framework>> m_frameworks;
    /// Refers to m_cluster, so it is dropped when that moves.
    std::unique_ptr<const CycleReplay> m_replay;
    std::size_t m_replayedCycle = 0;
    std::shared_ptr<const CycleDetail> m_lastDetail;
};

} // namespace schedlab
