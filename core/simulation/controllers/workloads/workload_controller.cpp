#include "core/simulation/controllers/workloads/workload_controller.h"

#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/controllers/workloads/workload_sync.h"
#include "core/simulation/inputs.h"

#include <utility>

namespace schedlab {
namespace {

class WorkloadController final : public Controller {
public:
    WorkloadController(World& world, const Inputs& inputs) : m_world(world), m_inputs(inputs), m_sync(world) {}

    void start() override {
        std::vector<ObjectRef> workloads;
        for (const ObjectPtr& object : m_inputs.objects)
            if (workloadSpec(*object)) {
                workloads.push_back(object->ref());
                m_sync.ownership().track(*object);
            }
        if (workloads.empty() || !fitTogether(workloads))
            return;
        m_hasWorkloads = true;
        m_sync.ownership().adoptOrphans();
        for (const ObjectRef& missing : m_sync.ownership().missingOwners()) {
            if (missing.kind == Kind::ReplicaSet)
                restoreReplicaSet(m_sync, missing);
            else if (missing.kind == Kind::Job)
                noteRunOfCronJob(m_sync, missing);
        }
        protectWrittenPods();
        m_sync.learnPriorityClasses();
        for (const ObjectRef& workload : workloads)
            if (leaderOf(workload) == workload)
                sync(workload);
    }

    void podChanged(const PodChange& change) override {
        const bool matters =
            change.before.info && (!change.after.info || isActive(change.before) != isActive(change.after) ||
                                   isReady(change.before) != isReady(change.after));
        const auto owner = m_hasWorkloads && matters ? m_sync.ownership().ownerOfPod(change.pod) : std::nullopt;
        if (!owner)
            return;
        const ObjectPtr workload = m_world.cluster().find(*owner);
        if (const auto job = objectCast<Job>(workload); job && isActive(change.before) && !isActive(change.after)) {
            noteLostJobPod(m_sync, *job, change);
            const Duration wait = m_sync.memory(*owner).backoffUntil - m_world.now();
            if (wait > Duration::zero() && !isLeftAlone(*job))
                m_world.after(wait, [this, owner] { enqueue(*owner); });
        }
        enqueue(*owner);
    }

    void objectChanged(const ObjectChange& change) override {
        const Object& object = change.object();
        if (workloadSpec(object))
            workloadChanged(change);
        else if (object.kind == Kind::Node)
            enqueueAll<DaemonSet>();
        else if (object.kind == Kind::PriorityClass || object.kind == Kind::RuntimeClass ||
                 object.kind == Kind::LimitRange)
            enqueueAll<ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job>(); // Admission may now agree.
    }

private:
    /// The Deployment, for one of its ReplicaSets: the two are synced together.
    ObjectRef leaderOf(const ObjectRef& workload) {
        const auto parent = m_sync.ownership().parentOf(workload);
        return parent && parent->kind == Kind::Deployment && m_world.cluster().find(*parent) ? *parent : workload;
    }

    bool isLeftAlone(const Object& workload) const { return m_inputs.scenario.recorded && !workload.meta.uid.empty(); }

    /// Refuses an input that asks for too many pods before any is made.
    bool fitTogether(const std::vector<ObjectRef>& workloads) {
        const std::size_t nodes = m_world.cluster().nodeOrder().size();
        std::size_t asked = 0;
        for (const ObjectRef& ref : workloads) {
            const ObjectPtr workload = m_world.cluster().find(ref);
            if (workload->meta.uid.empty() && leaderOf(ref) == ref)
                asked += ref.kind == Kind::DaemonSet ? nodes : workloadSpec(*workload)->replicas;
            if (asked > maxPodsMade)
                return m_sync.refuseAsTooMany(*workload);
        }
        return true;
    }

    void protectWrittenPods() {
        for (const PodRecord& pod : m_world.cluster().pods())
            if (pod.info && pod.info->pod->meta.uid.empty())
                if (const auto owner = m_sync.ownership().ownerOfPod(pod.info->index))
                    m_sync.memory(leaderOf(*owner)).keepsPods = true;
    }

    void workloadChanged(const ObjectChange& change) {
        const ObjectRef workload = change.object().ref();
        m_hasWorkloads = true;
        if (change.after)
            m_sync.ownership().track(*change.after);
        else if (!isLeftAlone(*change.before))
            collectGarbage(change.before);
        if (change.before && leaderOf(workload) == workload) {
            WorkloadMemory& memory = m_sync.memory(workload);
            memory.keepsPods = false;
            if (change.after && workloadSpec(*change.before)->podTemplate.fingerprint !=
                                    workloadSpec(*change.after)->podTemplate.fingerprint)
                templateChanged(*change.after);
        }
        enqueue(workload);
    }

    void templateChanged(const Object& workload) {
        if (workload.kind == Kind::Deployment)
            m_sync.memory(workload.ref()).rollingOut = true;
        else if ((workload.kind == Kind::StatefulSet || workload.kind == Kind::DaemonSet) && !isLeftAlone(workload))
            m_sync.notice(workload, "has a new template, which only its new pods get: a rolling update is simulated "
                                    "for Deployments alone");
    }

    void collectGarbage(const ObjectPtr& deleted) {
        for (const ObjectPtr& child : m_sync.ownership().childrenOf(deleted->ref()))
            m_world.remove(child->ref());
        for (const PodIndex pod : m_sync.ownership().podsOf(deleted->ref()))
            m_world.deletePod(pod);
        WorkloadMemory& memory = m_sync.memory(deleted->ref());
        memory = {.queued = memory.queued, .serial = memory.serial};
        if (deleted->kind == Kind::StatefulSet)
            m_deletedSets[deleted->ref()] = objectCast<StatefulSet>(deleted);
    }

    template <typename... Workloads>
    void enqueueAll() {
        if (m_hasWorkloads)
            (std::ranges::for_each(m_world.cluster().all<Workloads>(),
                                   [this](const Object* workload) { enqueue(workload->ref()); }),
             ...);
    }

    void enqueue(const ObjectRef& changed) {
        const ObjectRef workload = leaderOf(changed);
        if (std::exchange(m_sync.memory(workload).queued, true))
            return;
        if (m_queue.empty())
            m_world.after(Duration::zero(), [this] { syncQueued(); });
        m_queue.push_back(workload);
    }

    void syncQueued() {
        for (const ObjectRef& workload : std::exchange(m_queue, {})) {
            m_sync.memory(workload).queued = false;
            sync(workload);
        }
    }

    void sync(const ObjectRef& ref) {
        const ObjectPtr workload = m_world.cluster().find(ref);
        if (const auto deleted = m_deletedSets.find(ref); !workload && deleted != m_deletedSets.end())
            deleteClaimsOf(m_sync, *deleted->second);
        if (!workload || !workloadSpec(*workload) || workload->meta.deletionTimestamp || isLeftAlone(*workload))
            return;
        if (const auto deployment = objectCast<Deployment>(workload))
            syncDeployment(m_sync, *deployment);
        else if (const auto statefulSet = objectCast<StatefulSet>(workload))
            syncStatefulSet(m_sync, *statefulSet);
        else if (const auto daemonSet = objectCast<DaemonSet>(workload))
            syncDaemonSet(m_sync, *daemonSet);
        else if (const auto job = objectCast<Job>(workload))
            syncJob(m_sync, *job);
        else if (const auto cronJob = objectCast<CronJob>(workload))
            syncCronJob(m_sync, *cronJob);
        else
            syncReplicas(m_sync, *workload);
    }

    World& m_world;
    const Inputs& m_inputs;
    WorkloadSync m_sync;
    bool m_hasWorkloads = false;
    std::vector<ObjectRef> m_queue;
    /// Their claims go only when their pods have.
    ObjectRefMap<std::shared_ptr<const StatefulSet>> m_deletedSets;
};

} // namespace

std::unique_ptr<Controller> makeWorkloadController(World& world, const Inputs& inputs) {
    return std::make_unique<WorkloadController>(world, inputs);
}

} // namespace schedlab
