// What the pods of each workload add up to.
#pragma once

#include "core/api/refusal.h"
#include "core/simulation/outcome.h"

namespace schedlab {

struct Run;

/// Names the top owner of some pods: the Deployment, not its ReplicaSet; the Pod, if it has no owner. The kind is
/// text, since it may be a custom resource.
struct WorkloadRef {
    Symbol kind;
    Symbol ns;
    Symbol name;

    static WorkloadRef of(const ObjectRef& object);
    /// None for a kind that we do not read.
    std::optional<ObjectRef> objectRef() const;
    /// `namespace/name`.
    std::string key() const;
    bool operator==(const WorkloadRef&) const = default;
};

struct WorkloadRefHash {
    std::size_t operator()(const WorkloadRef& ref) const noexcept {
        return pairKey(ref.ns, ref.name) * 31 + ref.kind.id();
    }
};

/// "Deployment shop/web".
std::string describe(const WorkloadRef& workload);

/// Follows the owners up while they are workloads in the cluster. A static pod is its own workload, and so is a
/// StatefulSet or a Deployment that an operator owns.
WorkloadRef workloadOf(const Cluster& cluster, const Pod& pod);

struct WorkloadPod {
    PodIndex index = noPod;
    PodPtr pod;
    /// Empty unless it holds room on a node.
    Symbol node;
    PodOutcome outcome = PodOutcome::Pending;
    /// It is of the workload's present template.
    bool isUpdated = true;
    StuckCause stuck = StuckCause::None;
};

struct WorkloadStatus {
    WorkloadRef workload;
    /// Null when the cluster lacks it, as for a custom resource.
    ObjectPtr object;

    /// Its replicas; the nodes that suit a DaemonSet; the pods that a Job would run now. Otherwise its active pods.
    std::int64_t wanted = 0;
    /// On a node, not finished and not terminating.
    std::int64_t placed = 0;
    /// Of the placed.
    std::int64_t ready = 0;
    std::int64_t updated = 0;
    /// Placed or pending, and still to be replaced by its rollout. A partition, OnDelete or a pause leaves some out.
    std::int64_t outdated = 0;
    std::int64_t pending = 0;
    /// Every pod with a deletionTimestamp. The two counts below are of the others.
    std::int64_t terminating = 0;
    std::int64_t succeeded = 0;
    std::int64_t failed = 0;
    /// The placed pods on each node, by name.
    std::vector<std::pair<Symbol, std::int64_t>> nodes;
    /// Those that exist, oldest first.
    std::vector<WorkloadPod> pods;

    /// Why the pods that it lacks are not made; null unless the API server refuses them.
    RefusalPtr refusal;
    /// The reason of a Job that has failed, such as `DeadlineExceeded`.
    Symbol jobFailure;

    bool lacksPods() const { return placed < wanted || refusal; }
};

/// The objects of all workload kinds, ReplicaSets and Jobs that have an owner too.
std::vector<const Object*> allWorkloads(const Cluster& cluster);

/// Every workload, whether or not it has pods, by namespace and name; then the pods without an owner, oldest first.
/// `hasAdopted` is told whether some pod or ReplicaSet belongs to a workload only because that selects it.
std::vector<WorkloadStatus> workloadStatuses(const Cluster& cluster, bool* hasAdopted = nullptr);
/// The same at the end of a run, followed by the pods without an owner that the API server refused.
std::vector<WorkloadStatus> workloadStatuses(const Run& run, bool* hasAdopted = nullptr);
/// The same as if the run had only these objects and pods, both in their usual order. None if any of them is adopted.
std::optional<std::vector<WorkloadStatus>> someStatuses(const Run& run, std::span<const Object* const> workloads,
                                                        std::span<const PodIndex> pods);

/// What holds the workload back, in a few words; empty when nothing does, or it only has pending pods.
std::string describeTrouble(const WorkloadStatus& status);

} // namespace schedlab
