// The few words in which an overview of a cluster speaks of its workloads, pools, nodes and pods.
#pragma once

#include "core/questions/diagnose/problem.h"
#include "core/simulation/pools/pools.h"
#include "core/simulation/run.h"

namespace schedlab {

/// What a pool has to offer a workload.
struct PoolStanding {
    enum class Kind : std::uint8_t {
        /// The workload has pods there, and lacks none that the pool should take.
        Used,
        /// Its selectors and tolerations allow the pool, and it has no pod there.
        Allowed,
        /// It is meant to run there, and its pending pods cannot.
        Blocked,
        NotMeant,
    };
    Symbol pool;
    Kind kind = Kind::NotMeant;
    /// A few words without a full stop.
    std::string reason;
};

struct WorkloadOverview {
    /// "each pod requests 1.5 CPU and 3Gi of memory · spreads over zones"; empty when no pod or template tells.
    std::string asks;
    /// One for each pool that has nodes or a verdict. The one that matters most comes first.
    std::vector<PoolStanding> pools;
    /// Set for a workload that is well.
    std::optional<Placement> placement;
};

/// `pools` are those at the end of the run. `problem` is null for a workload that is well. Call it on a worker.
WorkloadOverview overviewOf(const Run& run, std::span<const Pool> pools, const WorkloadStatus& status,
                            const Problem* problem);

/// Makes one workload of the static pods that nodes run from the same manifest, such as kube-proxy.
void joinStaticPods(std::vector<WorkloadStatus>& statuses);

/// The root cause, short enough for a list: "No room in pool general".
std::string causeInBrief(const Problem& problem);
/// "4 of 9", "3 done" or "failed".
std::string replicasInBrief(const WorkloadStatus& status);
/// "on node-1", "pending", "terminating".
std::string podInBrief(const WorkloadPod& pod);
/// "cordoned", "not ready"; empty for a node that takes pods.
std::string nodeTroubleInBrief(const Node& node);
/// "17 × m6i.2xlarge".
std::string machinesInBrief(const Pool& pool);

/// The input is best seen by workloads and pools, and not cycle by cycle as a lesson or a few pending pods are.
bool isWholeCluster(const Run& run);

} // namespace schedlab
