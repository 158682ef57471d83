#pragma once

#include "core/api/workloads.h"
#include "core/framework/world.h"
#include "core/simulation/controllers/workloads/daemon_nodes.h"
#include "core/simulation/controllers/workloads/job_progress.h"
#include "core/simulation/controllers/workloads/ownership.h"
#include "core/simulation/controllers/workloads/replica_census.h"
#include "core/simulation/controllers/workloads/stateful_pods.h"
#include "core/simulation/outcome.h"

#include <functional>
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
    /// The times for which a sync is planned.
    std::set<Duration> wakes;
    /// The controller-revision-hash of each template whose pods all crash; empty for a kind without that label.
    std::vector<Symbol> crashingRevisions;
    /// The use of its namespace's quotas, if nothing but their refusal came of its last sync, and it has not changed.
    std::optional<std::vector<ResourceList>> refusedAt;
    /// A StatefulSet or DaemonSet whose revisions have been read from its pods.
    bool knowsRevisions = false;
    /// A CronJob that has had its one run.
    bool hasRun = false;
};

/// What the controllers of all workload kinds work with.
class WorkloadSync {
public:
    /// `enqueue` has a workload synced once every pod that is ready has been tried.
    WorkloadSync(World& world, std::span<const ObjectRef> written, std::function<void(const ObjectRef&)> enqueue);

    World& world() { return m_world; }
    const Cluster& cluster() const { return m_world.cluster(); }
    Ownership& ownership() { return m_ownership; }
    ReplicaCensus& census() { return m_census; }
    WorkloadMemory& memory(const ObjectRef& workload) { return m_memories[workload]; }
    /// Each has a workload from its first sync on.
    ObjectRefMap<JobProgress>& jobs() { return m_jobs; }
    ObjectRefMap<DaemonNodes>& daemonSets() { return m_daemonSets; }
    ObjectRefMap<StatefulPods>& statefulSets() { return m_statefulSets; }

    /// Works out from the input's pods the PriorityClasses that a dump left out, and the templates that crash.
    void learnFromPods();
    /// Makes or replaces a ReplicaSet or a Job, or writes a workload's status.
    void put(const ObjectPtr& workload);
    /// Whether put() stored this. It says so once.
    bool takeOwnWrite(const ObjectPtr& workload) { return m_ownWrites.erase(workload) > 0; }
    void syncAt(const ObjectRef& workload, Duration time);

    /// False, with the reason kept or reported, when that many more pods may not be made.
    bool mayCreate(const Object& workload, std::size_t count);
    /// Reports that this workload exceeds maxPodsMade, and returns false.
    bool refuseAsTooMany(const Object& workload);
    /// A name that no pod has: the prefix and five characters.
    Symbol freePodName(const Object& workload, std::string_view prefix);
    /// noPod when the API server refuses it.
    PodIndex create(const Object& workload, std::shared_ptr<Pod> pod);
    /// The API server refuses what the workload that is being synced asks for.
    void noteRefusal(RefusalPtr refusal) { m_refusal = std::move(refusal); }
    /// Ends a sync: writes the refusal that it met, or that it met none, into the workload's status.
    void publishRefusal(const ObjectRef& workload);
    /// The workloads of the namespace that were refused. Each is forgotten until it is refused again.
    std::vector<ObjectRef> takeRefused(Symbol ns);
    bool anyWasRefused() const { return !m_refused.empty(); }
    void noteAsRefused(const ObjectRef& workload) { m_refused[workload.ns].push_back(workload); }
    /// Both count up through the run.
    std::size_t podsMade() const { return m_podsMade; }
    std::size_t quotaRefusals() const { return m_quotaRefusals; }

    /// False when the workload keeps its pods.
    bool deletePod(const Object& workload, PodIndex pod);
    /// Only the first few workloads with the same text are named.
    void notice(const Object& workload, std::string_view text);
    /// For what is not modelled: only the first workload on each topic is named.
    void warnOnce(std::string_view topic, const Object& workload, std::string_view text);

private:
    void learnPriorityClass(const PodInfo& pod);
    bool canBeChecked(const Object& workload, std::string_view reportedRefusal) const;

    World& m_world;
    std::function<void(const ObjectRef&)> m_enqueue;
    Ownership m_ownership;
    ReplicaCensus m_census;
    ObjectRefMap<WorkloadMemory> m_memories;
    ObjectRefMap<JobProgress> m_jobs;
    ObjectRefMap<DaemonNodes> m_daemonSets;
    ObjectRefMap<StatefulPods> m_statefulSets;
    std::unordered_map<Symbol, ObjectPtr> m_impliedClasses;
    /// By namespace: the input's quotas and LimitRanges.
    std::unordered_map<Symbol, std::vector<ObjectRef>> m_policies;
    std::unordered_set<ObjectPtr> m_ownWrites;
    /// By text, the workloads that a notice has named.
    std::unordered_map<std::string, std::unordered_set<ObjectRef, ObjectRefHash>> m_noticed;
    RefusalPtr m_refusal;
    std::unordered_map<Symbol, std::vector<ObjectRef>> m_refused;
    std::size_t m_podsMade = 0;
    std::size_t m_quotaRefusals = 0;
};

OwnerReference controllerReference(const Object& owner);

/// A pod from the workload's template, or from an earlier one, owned by it and not named yet.
std::shared_ptr<Pod> podFromTemplate(const Object& workload, const PodTemplate* earlier = nullptr);

/// Each brings one workload a step nearer to its spec. ReplicationControllers go through syncReplicas as well.
void syncReplicas(WorkloadSync& sync, const Object& workload);
void syncDeployment(WorkloadSync& sync, const Deployment& deployment);
void syncStatefulSet(WorkloadSync& sync, const std::shared_ptr<const StatefulSet>& set);
void syncDaemonSet(WorkloadSync& sync, const std::shared_ptr<const DaemonSet>& set);
void syncJob(WorkloadSync& sync, const Job& job);
void syncCronJob(WorkloadSync& sync, const CronJob& cronJob);

/// Makes again, from its pods and its Deployment, a ReplicaSet that a dump left out. Nothing without that Deployment.
void restoreReplicaSet(WorkloadSync& sync, const ObjectRef& missing);
/// Notes that a CronJob's run is in the input, when only the pods of its Job are.
void noteRunOfCronJob(WorkloadSync& sync, const ObjectRef& missingJob);
/// Deletes the claims of a deleted StatefulSet, if its retention policy says so.
void deleteClaimsOf(WorkloadSync& sync, const StatefulSet& set);

} // namespace schedlab
