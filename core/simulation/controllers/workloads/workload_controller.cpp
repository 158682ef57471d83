#include "core/simulation/controllers/workloads/workload_controller.h"

#include "core/simulation/controllers/workloads/workload_sync.h"
#include "core/simulation/inputs.h"

#include <unordered_set>
#include <utility>

namespace schedlab {
namespace {

/// A recording holds what the real controllers did, up to the moment at which a what-if branches off.
Duration endOfRecording(const Scenario& scenario) {
    Duration end = scenario.recorded ? Duration::max() : Duration::zero();
    for (const TimedEvent& event : scenario.events)
        if (event.at >= Duration::zero() && event.location.line == 0)
            end = std::min(end, event.at);
    return end;
}

class WorkloadController final : public Controller {
public:
    WorkloadController(World& world, const Inputs& inputs)
        : m_world(world),
          m_inputs(inputs),
          m_recordedUntil(endOfRecording(inputs.scenario)),
          m_sync(world, inputs.objects, [this](const ObjectRef& workload) { enqueue(workload); }) {}

    void start() override {
        const std::vector<ObjectRef> workloads = workloadsAtStart();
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
        m_sync.learnFromPods();
        for (const ObjectRef& workload : workloads)
            if (leaderOf(workload) == workload)
                sync(workload);
    }

    void podChanged(const PodChange& change) override {
        const bool becameReady = isReady(change.after) && !isReady(change.before);
        if (!m_hasWorkloads ||
            (change.before.info == change.after.info && isReady(change.before) == isReady(change.after)))
            return;
        const Pod& pod = *(change.after.info ? change.after : change.before).info->pod;
        const bool hasStopped = !change.after.info || pod.isFinished() || pod.status.overdue;
        if (hasStopped)
            retryRefused(pod.meta.ns);
        const std::optional<ObjectRef> owner = m_sync.ownership().ownerOfPod(change.pod);
        if (!owner)
            return;
        if (becameReady)
            warmUp(change.pod, *owner);
        note(change.pod, pod, *owner);
        if (owner->kind == Kind::Job)
            if (const auto job = objectCast<Job>(m_world.cluster().find(*owner)); job && m_sync.memory(*owner).job)
                m_sync.memory(*owner).job->podChanged(*job, change);
        if (change.before.info && (hasStopped || isActive(change.before) != isActive(change.after) ||
                                   isReady(change.before) != isReady(change.after)))
            enqueue(*owner);
    }

    void objectChanged(const ObjectChange& change) override {
        const Object& object = change.object();
        if (workloadSpec(object))
            workloadChanged(change);
        else if (object.kind == Kind::Node)
            nodeChanged(object.meta.name);
        else if (object.kind == Kind::PriorityClass || object.kind == Kind::RuntimeClass)
            retryAllRefused<ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job>();
        else if (object.kind == Kind::LimitRange || object.kind == Kind::ResourceQuota ||
                 (object.kind == Kind::PersistentVolumeClaim && !change.after))
            retryRefused(object.meta.ns);
    }

    void finish() override { reportRefusals<ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job>(); }

private:
    /// In the order of the input, followed by those that changes before the start have made.
    std::vector<ObjectRef> workloadsAtStart() {
        std::vector<ObjectRef> workloads;
        std::unordered_set<ObjectRef, ObjectRefHash> seen;
        const auto add = [&](const Object* written) {
            const ObjectPtr workload = workloadSpec(*written) ? m_world.cluster().find(written->ref()) : nullptr;
            if (workload && seen.insert(workload->ref()).second) {
                workloads.push_back(workload->ref());
                m_sync.ownership().track(*workload);
            }
        };
        for (const ObjectPtr& object : m_inputs.objects)
            add(object.get());
        forEach<Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, CronJob, Job>(add);
        return workloads;
    }

    template <typename... Workloads, typename Visit>
    void forEach(Visit visit) const {
        (std::ranges::for_each(m_world.cluster().all<Workloads>(), visit), ...);
    }

    void note(PodIndex index, const Pod& pod, const ObjectRef& owner) {
        m_sync.census().note(index, owner);
        if (owner.kind != Kind::DaemonSet && owner.kind != Kind::StatefulSet)
            return;
        const WorkloadMemory& memory = m_sync.memory(owner);
        if (memory.daemons)
            memory.daemons->note(index, pod);
        if (memory.ordinals)
            memory.ordinals->note(index, pod);
    }

    void warmUp(PodIndex pod, const ObjectRef& owner) {
        const ObjectPtr leader = m_world.cluster().find(leaderOf(owner));
        const WorkloadSpec* spec = leader ? workloadSpec(*leader) : nullptr;
        if (!spec || spec->minReadySeconds == 0)
            return;
        m_sync.census().setWarmingUp(pod, true);
        m_world.after(std::chrono::seconds(spec->minReadySeconds), [this, pod, owner] {
            m_sync.census().setWarmingUp(pod, false);
            if (const PodInfoPtr& info = m_world.cluster().pod(pod).info)
                note(pod, *info->pod, owner);
            enqueue(owner);
        });
    }

    void nodeChanged(Symbol node) {
        forEach<DaemonSet>([&](const Object* set) {
            if (const std::unique_ptr<DaemonNodes>& nodes = m_sync.memory(set->ref()).daemons)
                nodes->changed.insert(node);
            enqueue(set->ref());
        });
    }

    void retryRefused(Symbol ns) {
        if (m_sync.anyWasRefused())
            for (const ObjectRef& workload : m_sync.takeRefused(ns))
                enqueue(workload);
    }

    /// A real cluster may well hold a workload that cannot make its pods; that is no fault in its dump.
    template <typename... Workloads>
    void reportRefusals() {
        forEach<Workloads...>([this](const Object* workload) {
            const RefusalPtr& refusal = workloadSpec(*workload)->refusal;
            if (!refusal || refusal->cause == Refusal::Cause::Reported)
                return;
            const ObjectPtr leader = m_world.cluster().find(leaderOf(workload->ref()));
            const std::string podTemplate =
                workload->kind == Kind::CronJob ? "spec.jobTemplate.spec.template." : "spec.template.";
            Diagnostic found{refusal->isByQuota() || !leader->meta.uid.empty() ? Severity::Warning : Severity::Error,
                             workload->location, refusal->field.empty() ? "" : podTemplate + refusal->field,
                             fmt::format("the API server would refuse the pods of {}: {}", describe(leader->ref()),
                                         refusal->message)};
            if (refusal->isByQuota())
                m_world.reportOnce("refused by a quota", std::move(found));
            else
                m_world.report(std::move(found));
        });
    }

    /// The Deployment, for one of its ReplicaSets: the two are synced together.
    ObjectRef leaderOf(const ObjectRef& workload) {
        const auto parent = m_sync.ownership().parentOf(workload);
        return parent && parent->kind == Kind::Deployment && m_world.cluster().find(*parent) ? *parent : workload;
    }

    bool isLeftAlone(const Object& workload) const {
        return !workload.meta.uid.empty() && m_world.now() < m_recordedUntil;
    }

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
        if (m_sync.takeOwnWrite(change.after)) {
            // A Deployment takes its next step once its ReplicaSets have their new sizes.
            if (workload.kind == Kind::ReplicaSet && leaderOf(workload) != workload)
                enqueue(workload);
            return;
        }
        if (change.after)
            m_sync.ownership().track(*change.after);
        else if (!isLeftAlone(*change.before))
            collectGarbage(change.before);
        WorkloadMemory& memory = m_sync.memory(workload);
        memory.daemons.reset();
        memory.ordinals.reset();
        if (change.before && leaderOf(workload) == workload)
            memory.keepsPods = false;
        enqueue(workload);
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
    void retryAllRefused() {
        forEach<Workloads...>([this](const Object* workload) {
            if (workloadSpec(*workload)->refusal)
                enqueue(workload->ref());
        });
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
            syncStatefulSet(m_sync, statefulSet);
        else if (const auto daemonSet = objectCast<DaemonSet>(workload))
            syncDaemonSet(m_sync, daemonSet);
        else if (const auto job = objectCast<Job>(workload))
            syncJob(m_sync, *job);
        else if (const auto cronJob = objectCast<CronJob>(workload))
            syncCronJob(m_sync, *cronJob);
        else
            syncReplicas(m_sync, *workload);
    }

    World& m_world;
    const Inputs& m_inputs;
    Duration m_recordedUntil;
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
