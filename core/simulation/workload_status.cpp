#include "core/simulation/workload_status.h"

#include "core/api/workloads.h"
#include "core/framework/explanation.h"
#include "core/simulation/controllers/workloads/daemon_placement.h"
#include "core/simulation/controllers/workloads/ownership.h"
#include "core/simulation/run.h"

#include <array>

namespace schedlab {
namespace {

WorkloadRef topOwner(const Cluster& cluster, const ObjectRef& owner, const std::optional<ObjectRef>& parent) {
    const ObjectPtr object = parent ? cluster.find(*parent) : nullptr;
    return WorkloadRef::of(object && workloadSpec(*object) ? *parent : owner);
}

class StatusTally {
public:
    StatusTally(const Cluster& cluster, std::span<const Object* const> workloads)
        : m_cluster(cluster), m_adopters(cluster), m_workloads(workloads) {
        m_owned.reserve(workloads.size());
        std::ranges::for_each(workloads, [this](const Object* workload) { addWorkload(*workload); });
    }

    /// How many pods without an owner may come.
    void reserve(std::size_t pods) { m_alone.reserve(pods); }

    void addPod(const PodRecord& record) {
        const PodPtr& pod = record.info->pod;
        const std::optional<ObjectRef> owner = ownerOrAdopter(*pod);
        WorkloadStatus& status = statusFor(pod, owner);
        const auto [isUpdated, isReplaced] = revisionState(status, *pod, owner);
        const Symbol node = record.isOnNode() ? m_cluster.node(record.node).name : Symbol();
        status.pods.push_back(
            {record.info->index, pod, node, outcomeOf(record), isUpdated, whyStuck(m_cluster, record)});
        if (owner && owner->kind == Kind::Job && isActive(record))
            ++m_activeByJob[*owner];
        status.outdated += isActive(record) && !isUpdated && isReplaced ? 1 : 0;
        if (record.info->isTerminating()) {
            ++status.terminating;
        } else if (pod->isFinished()) {
            ++(pod->status.phase == PodPhase::Succeeded ? status.succeeded : status.failed);
        } else if (!record.isOnNode()) {
            ++status.pending;
        } else {
            ++status.placed;
            status.ready += isReady(record) ? 1 : 0;
            status.updated += isUpdated ? 1 : 0;
            status.nodes.emplace_back(node, 1);
        }
    }

    bool hasAdopted() const { return m_hasAdopted; }

    std::vector<WorkloadStatus> take() {
        for (const Object* workload : m_workloads) {
            if (const auto* job = objectCast<Job>(workload)) {
                const std::int64_t active = m_activeByJob[job->ref()];
                statusOf(topOf(*job)).wanted += job->managedElsewhere ? active : wantedPods(*job, job->status, active);
            }
        }
        std::vector<std::pair<std::array<std::string_view, 3>, WorkloadStatus*>> order;
        order.reserve(m_owned.size());
        for (WorkloadStatus& status : m_owned)
            order.push_back(
                {{status.workload.ns.str(), status.workload.name.str(), status.workload.kind.str()}, &status});
        std::ranges::sort(order);
        std::vector<WorkloadStatus> all;
        if (!order.empty()) {
            all.reserve(m_owned.size() + m_alone.size());
            for (const auto& [key, status] : order)
                all.push_back(std::move(*status));
            std::ranges::move(m_alone, std::back_inserter(all));
        } else {
            all = std::move(m_alone);
        }
        for (WorkloadStatus& status : all) {
            countWanted(status);
            mergeNodes(status.nodes);
        }
        return all;
    }

private:
    void addWorkload(const Object& workload) {
        WorkloadStatus& status = statusOf(topOf(workload));
        if (workload.kind != Kind::Deployment && (!status.refusal || isCurrent(status, workload)))
            if (const RefusalPtr& refusal = workloadSpec(workload)->refusal)
                status.refusal = refusal;
        if (const auto* job = objectCast<Job>(&workload)) {
            status.jobFailure = job->status.failure;
        } else if (const auto* set = objectCast<ReplicaSet>(&workload); set && isCurrent(status, *set)) {
            const ReplicaSet*& current = m_currentSets[status.workload];
            if (!current || std::pair(current->replicas > 0, current->meta.creationTimestamp) <
                                std::pair(set->replicas > 0, set->meta.creationTimestamp))
                current = set;
        }
    }

    static bool isCurrent(const WorkloadStatus& status, const Object& child) {
        return workloadSpec(*status.object)->podTemplate.fingerprint == workloadSpec(child)->podTemplate.fingerprint;
    }

    std::optional<ObjectRef> ownerOrAdopter(const Object& object) {
        if (const std::optional<ObjectRef> owner = ownerOf(object.meta); owner || !isOrphan(object.meta))
            return owner;
        const std::optional<ObjectRef> adopter = m_adopters.of(object);
        m_hasAdopted = m_hasAdopted || adopter;
        return adopter;
    }

    WorkloadRef topOf(const Object& workload) { return topOwner(m_cluster, workload.ref(), ownerOrAdopter(workload)); }

    WorkloadStatus& statusOf(const WorkloadRef& workload) {
        const auto [entry, isNew] = m_positions.try_emplace(workload, m_owned.size());
        if (isNew) {
            const auto ref = workload.objectRef();
            m_owned.push_back({.workload = workload, .object = ref ? m_cluster.find(*ref) : nullptr});
        }
        return m_owned[entry->second];
    }

    WorkloadStatus& statusFor(const PodPtr& pod, const std::optional<ObjectRef>& owner) {
        if (owner && owner->kind != Kind::Node && owner->kind != Kind::Pod) {
            const auto [entry, isNew] = m_positionsByOwner.try_emplace(*owner);
            if (isNew) {
                const ObjectPtr object = m_cluster.find(*owner);
                const WorkloadStatus& status =
                    statusOf(object && workloadSpec(*object) ? topOf(*object) : WorkloadRef::of(*owner));
                entry->second = &status - m_owned.data();
            }
            return m_owned[entry->second];
        }
        const WorkloadRef workload = workloadOf(m_cluster, *pod);
        if (workload != WorkloadRef::of(pod->ref()))
            return statusOf(workload);
        m_alone.push_back({.workload = workload, .object = pod});
        return m_alone.back();
    }

    /// Whether the pod is of the present template, and if it is not, whether a rollout is to replace it.
    std::pair<bool, bool> revisionState(const WorkloadStatus& status, const Pod& pod,
                                        const std::optional<ObjectRef>& owner) const {
        const Object* workload = status.object.get();
        if (const auto* set = objectCast<StatefulSet>(workload))
            return {set->isUpdated(pod), !set->onDelete && set->ordinalOf(pod.meta.name) >= set->firstRolledOrdinal()};
        if (const auto* set = objectCast<DaemonSet>(workload))
            return {set->isUpdated(pod), !set->onDelete};
        const auto* deployment = objectCast<Deployment>(workload);
        if (!deployment || !owner || owner->kind != Kind::ReplicaSet)
            return {true, false};
        const auto current = m_currentSets.find(status.workload);
        return {current != m_currentSets.end() && current->second->meta.name == owner->name, !deployment->paused};
    }

    void countWanted(WorkloadStatus& status) const {
        const WorkloadSpec* spec = status.object ? workloadSpec(*status.object) : nullptr;
        if (!spec || status.object->meta.deletionTimestamp) {
            status.wanted = status.placed + status.pending;
        } else if (const auto* set = objectCast<DaemonSet>(status.object.get())) {
            const PodSpec daemon = daemonPodSpec(*set);
            status.wanted = std::ranges::count_if(m_cluster.nodeOrder(), [&](NodeIndex node) {
                return daemonShouldRun(daemon, *m_cluster.node(node).node);
            });
        } else if (status.object->kind != Kind::Job && status.object->kind != Kind::CronJob) {
            status.wanted = spec->replicas;
        }
    }

    static void mergeNodes(std::vector<std::pair<Symbol, std::int64_t>>& nodes) {
        std::ranges::sort(nodes, Symbol::ByText{}, &std::pair<Symbol, std::int64_t>::first);
        std::size_t kept = 0;
        for (const auto& entry : nodes) {
            if (kept > 0 && nodes[kept - 1].first == entry.first)
                ++nodes[kept - 1].second;
            else
                nodes[kept++] = entry;
        }
        nodes.resize(kept);
    }

    const Cluster& m_cluster;
    Adopters m_adopters;
    std::span<const Object* const> m_workloads;
    bool m_hasAdopted = false;
    std::vector<WorkloadStatus> m_owned;
    std::vector<WorkloadStatus> m_alone;
    /// Into m_owned.
    std::unordered_map<WorkloadRef, std::size_t, WorkloadRefHash> m_positions;
    ObjectRefMap<std::size_t> m_positionsByOwner;
    ObjectRefMap<std::int64_t> m_activeByJob;
    /// For each Deployment, the ReplicaSet that has its template.
    std::unordered_map<WorkloadRef, const ReplicaSet*, WorkloadRefHash> m_currentSets;
};

std::vector<WorkloadStatus> withRefusedPods(std::vector<WorkloadStatus> statuses, const Run& run) {
    for (const RefusedPod& refused : run.refusedPods)
        if (refused.pod->meta.owners.empty())
            statuses.push_back({.workload = WorkloadRef::of(refused.pod->ref()),
                                .object = refused.pod,
                                .wanted = 1,
                                .refusal = refused.refusal});
    return statuses;
}

} // namespace

WorkloadRef WorkloadRef::of(const ObjectRef& object) {
    static const auto kinds = [] {
        std::array<Symbol, kindCount> names;
        for (const KindInfo& info : allKinds())
            names[static_cast<std::size_t>(info.kind)] = Symbol(info.name);
        return names;
    }();
    return {kinds[static_cast<std::size_t>(object.kind)], object.ns, object.name};
}

std::optional<ObjectRef> WorkloadRef::objectRef() const {
    const std::optional<Kind> known = kindNamed(kind.str());
    return known ? std::optional(ObjectRef{*known, ns, name}) : std::nullopt;
}

std::string WorkloadRef::key() const {
    return ns.str() + '/' + name.str();
}

std::string describe(const WorkloadRef& workload) {
    return workload.kind.str() + ' ' + workload.key();
}

WorkloadRef workloadOf(const Cluster& cluster, const Pod& pod) {
    const std::optional<ObjectRef> owner = ownerOf(pod.meta);
    if (!owner) {
        const OwnerReference* custom = pod.meta.controller();
        return custom ? WorkloadRef{custom->kind, pod.meta.ns, custom->name} : WorkloadRef::of(pod.ref());
    }
    if (owner->kind == Kind::Node || owner->kind == Kind::Pod)
        return WorkloadRef::of(pod.ref());
    const ObjectPtr object = cluster.find(*owner);
    return topOwner(cluster, *owner, object ? ownerOf(object->meta) : std::nullopt);
}

std::vector<const Object*> allWorkloads(const Cluster& cluster) {
    std::vector<const Object*> all;
    const auto add = [&all](const auto&... lists) { (all.insert(all.end(), lists.begin(), lists.end()), ...); };
    add(cluster.all<Deployment>(), cluster.all<CronJob>(), cluster.all<ReplicaSet>(),
        cluster.all<ReplicationController>(), cluster.all<StatefulSet>(), cluster.all<DaemonSet>(), cluster.all<Job>());
    return all;
}

std::vector<WorkloadStatus> workloadStatuses(const Cluster& cluster, bool* hasAdopted) {
    const std::vector<const Object*> workloads = allWorkloads(cluster);
    StatusTally tally(cluster, workloads);
    if (workloads.empty())
        tally.reserve(cluster.pods().size());
    cluster.forEachPod([&tally](const PodRecord& pod) { tally.addPod(pod); });
    if (hasAdopted)
        *hasAdopted = tally.hasAdopted();
    return tally.take();
}

std::vector<WorkloadStatus> workloadStatuses(const Run& run, bool* hasAdopted) {
    return withRefusedPods(workloadStatuses(*run.finalCluster, hasAdopted), run);
}

std::optional<std::vector<WorkloadStatus>> someStatuses(const Run& run, std::span<const Object* const> workloads,
                                                        std::span<const PodIndex> pods) {
    StatusTally tally(*run.finalCluster, workloads);
    for (const PodIndex index : pods)
        if (const PodRecord& pod = run.finalCluster->pod(index); pod.info)
            tally.addPod(pod);
    return tally.hasAdopted() ? std::nullopt : std::optional(withRefusedPods(tally.take(), run));
}

std::string describeTrouble(const WorkloadStatus& status) {
    if (status.refusal)
        return "its pods are refused: " + status.refusal->message;
    if (!status.jobFailure.empty())
        return "the Job has failed: " + status.jobFailure.str();
    for (const WorkloadPod& pod : status.pods)
        if (pod.stuck != StuckCause::None)
            return fmt::format("{} does not go: {}", pod.pod->meta.name, describe(pod.stuck));
    if (status.outdated > 0)
        return fmt::format("the rollout stalls with {} to replace", counted(status.outdated, "pod"));
    if (status.ready < status.placed)
        return fmt::format("{} not ready", counted(status.placed - status.ready, "pod"));
    return {};
}

} // namespace schedlab
