#include "core/simulation/controllers/workloads/workload_controller.h"

#include "core/simulation/controllers/workloads/workload_sync.h"
#include "core/simulation/quota.h"
#include "core/simulation/scenario.h"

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
    WorkloadController(World& world, const Scenario& scenario, std::span<const ObjectRef> written)
        : m_world(world),
          m_written(written),
          m_recordedUntil(endOfRecording(scenario)),
          m_sync(world, written, [this](const ObjectRef& workload) { enqueue(workload); }) {}

    void start() override {
        const std::vector<ObjectRef> workloads = workloadsAtStart();
        if (workloads.empty() || !fitTogether(workloads))
            return;
        m_hasWorkloads = true;
        m_sync.ownership().adoptOrphans();
        const std::vector<ObjectRef> owners = m_sync.ownership().podOwners();
        for (const ObjectRef& owner : owners) {
            if (owner.kind == Kind::ReplicaSet && !m_world.cluster().find(owner))
                restoreReplicaSet(m_sync, owner);
            else if (owner.kind == Kind::Job && !m_world.cluster().find(owner))
                noteRunOfCronJob(m_sync, owner);
        }
        for (const ObjectRef& owner : owners)
            protectWrittenPods(owner);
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
        if (hasStopped && m_sync.anyWasRefused())
            for (const ObjectRef& workload : m_sync.takeRefused(pod.meta.ns))
                enqueueUnchanged(leaderOf(workload));
        const std::optional<ObjectRef> owner = m_sync.ownership().ownerOfPod(change.pod);
        if (!owner)
            return;
        if (becameReady)
            warmUp(change.pod, *owner);
        note(change.pod, pod, *owner);
        if (const auto progress = m_sync.jobs().find(*owner); progress != m_sync.jobs().end())
            if (const auto job = objectCast<Job>(m_world.cluster().find(*owner)))
                progress->second.podChanged(*job, change);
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
            for (const ObjectRef& workload : m_sync.takeRefused(object.meta.ns))
                enqueue(workload);
    }

    void finish() override { reportRefusals<ReplicaSet, ReplicationController, StatefulSet, DaemonSet, Job>(); }

    Restorer save() override { return restorerOf(*this); }

private:
    /// In the order of the input, followed by those that changes before the start have made.
    std::vector<ObjectRef> workloadsAtStart() {
        std::vector<ObjectRef> workloads;
        std::vector<const Object*> seen;
        const auto add = [&](const Object* workload) {
            workloads.push_back(workload->ref());
            m_sync.ownership().track(*workload);
        };
        for (const ObjectRef& written : m_written)
            if (const ObjectPtr workload = m_world.cluster().find(written); workload && workloadSpec(*workload))
                add(seen.emplace_back(workload.get()));
        std::ranges::sort(seen);
        forEach<Deployment, ReplicaSet, ReplicationController, StatefulSet, DaemonSet, CronJob, Job>(
            [&](const Object* workload) {
                if (!std::ranges::binary_search(seen, workload))
                    add(workload);
            });
        return workloads;
    }

    template <typename... Workloads, typename Visit>
    void forEach(Visit visit) const {
        (std::ranges::for_each(m_world.cluster().all<Workloads>(), visit), ...);
    }

    void note(PodIndex index, const Pod& pod, const ObjectRef& owner) {
        m_sync.census().note(index, owner);
        if (const auto daemons = m_sync.daemonSets().find(owner); daemons != m_sync.daemonSets().end())
            daemons->second.note(index, pod);
        if (const auto ordinals = m_sync.statefulSets().find(owner); ordinals != m_sync.statefulSets().end())
            ordinals->second.note(index, pod);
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
            if (const auto nodes = m_sync.daemonSets().find(set->ref()); nodes != m_sync.daemonSets().end())
                nodes->second.changed.insert(node);
            enqueue(set->ref());
        });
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

    void protectWrittenPods(const ObjectRef& owner) {
        const auto& facts = m_world.cluster().index<PodFacts>();
        if (std::ranges::any_of(m_sync.ownership().podsOf(owner),
                                [&](PodIndex pod) { return facts.of(pod).isWritten; }))
            m_sync.memory(leaderOf(owner)).keepsPods = true;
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
        m_sync.daemonSets().erase(workload);
        m_sync.statefulSets().erase(workload);
        if (change.before && leaderOf(workload) == workload)
            m_sync.memory(workload).keepsPods = false;
        enqueue(workload);
    }

    void collectGarbage(const ObjectPtr& deleted) {
        for (const ObjectPtr& child : m_sync.ownership().childrenOf(deleted->ref()))
            m_world.remove(child->ref());
        for (const PodIndex pod : m_sync.ownership().podsOf(deleted->ref()))
            m_world.deletePod(pod);
        WorkloadMemory& memory = m_sync.memory(deleted->ref());
        memory = {.queued = memory.queued, .serial = memory.serial};
        m_sync.jobs().erase(deleted->ref());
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
        m_sync.memory(workload).refusedAt.reset();
        enqueueUnchanged(workload);
    }

    void enqueueUnchanged(const ObjectRef& workload) {
        if (std::exchange(m_sync.memory(workload).queued, true))
            return;
        if (m_queue.empty())
            m_world.after(Duration::zero(), [this] { syncQueued(); });
        m_queue.push_back(workload);
    }

    void syncQueued() {
        for (const ObjectRef& workload : std::exchange(m_queue, {})) {
            WorkloadMemory& memory = m_sync.memory(workload);
            memory.queued = false;
            // Of the many that wait for a quota, mostly the first takes what has come free.
            if (memory.refusedAt && hasQuotaUsages(m_world.cluster(), workload.ns, *memory.refusedAt))
                m_sync.noteAsRefused(workload);
            else
                sync(workload);
        }
    }

    void sync(const ObjectRef& workload) {
        const std::size_t made = m_sync.podsMade();
        const std::size_t refusals = m_sync.quotaRefusals();
        syncByKind(workload);
        if (m_sync.quotaRefusals() > refusals && m_sync.podsMade() == made)
            m_sync.memory(workload).refusedAt = quotaUsages(m_world.cluster(), workload.ns);
        else if (m_sync.quotaRefusals() > 0)
            m_sync.memory(workload).refusedAt.reset();
    }

    void syncByKind(const ObjectRef& ref) {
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
    /// Read only in start().
    std::span<const ObjectRef> m_written;
    Duration m_recordedUntil;
    WorkloadSync m_sync;
    bool m_hasWorkloads = false;
    std::vector<ObjectRef> m_queue;
    /// Their claims go only when their pods have.
    ObjectRefMap<std::shared_ptr<const StatefulSet>> m_deletedSets;
};

} // namespace

std::unique_ptr<Controller> makeWorkloadController(World& world, const Scenario& scenario,
                                                   std::span<const ObjectRef> written) {
    return std::make_unique<WorkloadController>(world, scenario, written);
}

} // namespace schedlab
