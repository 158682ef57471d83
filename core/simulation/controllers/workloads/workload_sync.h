#pragma once

#include "core/api/workloads.h"
#include "core/framework/world.h"
#include "core/simulation/controllers/workloads/ownership.h"
#include "core/simulation/outcome.h"

#include <unordered_set>
#include <vector>

namespace schedlab {

/// The most pods that the workloads of one run may make.
inline constexpr std::size_t maxPodsMade = 500'000;

/// What a controller remembers about one workload between syncs.
struct WorkloadMemory {
    /// It has pods that were written by hand. Until an event changes it, none is deleted for being surplus.
    bool keepsPods = false;
    bool queued = false;
    /// Counts up for the names of its pods.
    std::int64_t serial = 0;
    /// A Deployment whose template changed in this run. A rollout that a dump caught midway stays as it is.
    bool rollingOut = false;
    /// A Job's pods that were evicted or deleted in this run, and when it may make the next.
    std::int32_t failures = 0;
    Duration backoffUntil{};
    /// A Job's pods that it deleted itself, which are no failures.
    std::unordered_set<PodIndex> dismissed;
    /// A CronJob that has had its one run.
    bool hasRun = false;
};

/// What the controllers of all workload kinds work with.
class WorkloadSync {
public:
    explicit WorkloadSync(World& world) : m_world(world), m_ownership(world.cluster()) {}

    World& world() { return m_world; }
    const Cluster& cluster() const { return m_world.cluster(); }
    Ownership& ownership() { return m_ownership; }
    WorkloadMemory& memory(const ObjectRef& workload) { return m_memories[workload]; }
    /// The pods that count as its replicas.
    std::vector<PodIndex> activePods(const ObjectRef& owner);

    /// Works out from its pods the PriorityClasses that a dump left out, so that those pods can be replaced.
    void learnPriorityClasses();
    /// Makes or replaces a ReplicaSet or a Job.
    void putChild(const ObjectPtr& child);
    /// False, with the reason reported, when that many more pods may not be made.
    bool mayCreate(const Object& workload, std::size_t count);
    /// Reports that this workload exceeds maxPodsMade, and returns false.
    bool refuseAsTooMany(const Object& workload);
    /// A name that no pod has: the prefix and five characters.
    Symbol freePodName(const Object& workload, std::string_view prefix);
    /// False when admission refuses it.
    bool create(PodPtr pod);
    /// Deletes the `count` least valuable of these pods, unless the workload keeps its pods. Returns those deleted.
    std::vector<PodIndex> deleteSurplus(const Object& workload, std::vector<PodIndex> pods, std::size_t count);
    void notice(const Object& workload, std::string_view text);

private:
    World& m_world;
    Ownership m_ownership;
    ObjectRefMap<WorkloadMemory> m_memories;
    std::unordered_map<Symbol, ObjectPtr> m_impliedClasses;
    std::size_t m_podsMade = 0;
};

OwnerReference controllerReference(const Object& owner);

/// A pod from the workload's template, owned by it and not named yet.
std::shared_ptr<Pod> podFromTemplate(const Object& workload);

/// Each brings one workload a step nearer to its spec. ReplicationControllers go through syncReplicas as well.
void syncReplicas(WorkloadSync& sync, const Object& workload);
void syncDeployment(WorkloadSync& sync, const Deployment& deployment);
void syncStatefulSet(WorkloadSync& sync, const StatefulSet& set);
void syncDaemonSet(WorkloadSync& sync, const DaemonSet& set);
void syncJob(WorkloadSync& sync, const Job& job);
void syncCronJob(WorkloadSync& sync, const CronJob& cronJob);

/// Makes again, from its pods and its Deployment, a ReplicaSet that a dump left out. Nothing without that Deployment.
void restoreReplicaSet(WorkloadSync& sync, const ObjectRef& missing);
/// Notes that a CronJob's run is in the input, when only the pods of its Job are.
void noteRunOfCronJob(WorkloadSync& sync, const ObjectRef& missingJob);
/// Counts against the Job a pod that something else deleted, and starts its backoff.
void noteLostJobPod(WorkloadSync& sync, const Job& job, const PodChange& change);
/// Deletes the claims of a deleted StatefulSet, if its retention policy says so.
void deleteClaimsOf(WorkloadSync& sync, const StatefulSet& set);

} // namespace schedlab
