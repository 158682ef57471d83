#include "core/simulation/status_baseline.h"

#include "core/api/workloads.h"
#include "core/simulation/pod_facts.h"

namespace schedlab {

StatusBaseline::StatusBaseline(const Run& run) : m_run(run), m_statuses(workloadStatuses(run, &m_hasAdopted)) {
    m_byWorkload.reserve(m_statuses.size());
    for (const WorkloadStatus& status : m_statuses) {
        m_byWorkload[status.workload] = &status;
        const Object* object = status.object.get();
        if (objectCast<DaemonSet>(object) || status.terminating > 0)
            m_byNodes.push_back(status.workload);
        if ((objectCast<Pod>(object) || objectCast<ReplicaSet>(object)) && isOrphan(object->meta))
            (object->kind == Kind::Pod ? m_orphanPods : m_orphanSets).push_back(object);
    }
}

const WorkloadStatus* StatusBaseline::find(const WorkloadRef& workload) const {
    const auto found = m_byWorkload.find(workload);
    return found == m_byWorkload.end() ? nullptr : found->second;
}

StatusBaseline::Differences StatusBaseline::differencesIn(const Rehearsal::Take& take, const WorkloadRef& also) const {
    if (std::optional<Differences> some = amongTouched(take, also))
        return std::move(*some);
    Differences every{.after = workloadStatuses(*take.run)};
    every.before.reserve(m_statuses.size());
    for (const WorkloadStatus& status : m_statuses)
        every.before.push_back(&status);
    return every;
}

bool StatusBaseline::selectsAnOrphan(const Object& workload) const {
    const LabelSelector& selector = workloadSpec(workload)->selector;
    return !selector.requirements.empty() &&
           std::ranges::any_of(workload.kind == Kind::Deployment ? m_orphanSets : m_orphanPods,
                               [&](const Object* orphan) {
                                   return orphan->meta.ns == workload.meta.ns && selector.matches(orphan->meta.labels);
                               });
}

/// Adds the workloads and pods that the run has changed since it parted from the other. False if one may adopt an
/// orphan.
bool StatusBaseline::addTouched(const Run& run, const Rehearsal::Take& take, Workloads& touched,
                                std::vector<PodIndex>& pods) const {
    const auto addWithOwners = [&](const Object& object) {
        touched.insert(WorkloadRef::of(object.ref()));
        if (const auto* pod = objectCast<Pod>(&object))
            touched.insert({workloadOf(*m_run.finalCluster, *pod), workloadOf(*take.run->finalCluster, *pod)});
        else if (const std::optional<ObjectRef> owner = ownerOf(object.meta))
            touched.insert(WorkloadRef::of(*owner));
    };
    bool hasChangedNodes = false;
    for (std::size_t position = take.sharedChanges; position < run.changes.size(); ++position) {
        if (const auto* pod = std::get_if<PodChange>(&run.changes[position])) {
            addWithOwners(*(pod->after.info ? pod->after : pod->before).info->pod);
            pods.push_back(pod->pod);
            continue;
        }
        const auto& [before, after] = std::get<ObjectChange>(run.changes[position]);
        const Object& object = after ? *after : *before;
        hasChangedNodes = hasChangedNodes || object.kind == Kind::Node;
        if (!workloadSpec(object))
            continue;
        addWithOwners(object);
        if (before)
            addWithOwners(*before);
        const bool selectsAnew =
            after && (!before || workloadSpec(*before)->selector != workloadSpec(*after)->selector);
        if (selectsAnew && &run == take.run && selectsAnOrphan(*after))
            return false;
    }
    if (hasChangedNodes)
        touched.insert(m_byNodes.begin(), m_byNodes.end());
    for (const RefusedPod& refused : run.refusedPods)
        touched.insert(WorkloadRef::of(refused.pod->ref()));
    return true;
}

/// None where looking at all workloads is needed, or takes less.
std::optional<StatusBaseline::Differences> StatusBaseline::amongTouched(const Rehearsal::Take& take,
                                                                        const WorkloadRef& also) const {
    const Run& run = *take.run;
    const std::size_t mostChanges = 1000 + m_run.finalCluster->pods().size() / 10;
    Workloads touched{also};
    std::vector<PodIndex> pods;
    if (!take.cluster || m_hasAdopted || run.changes.size() - take.sharedChanges > mostChanges ||
        !addTouched(m_run, take, touched, pods) || !addTouched(run, take, touched, pods))
        return std::nullopt;

    // A workload counts for its owner while that exists, so the two are touched together.
    std::vector<const Object*> workloads = allWorkloads(*run.finalCluster);
    for (std::size_t known = 0; std::exchange(known, touched.size()) != touched.size();) {
        for (const Object* workload : workloads) {
            const std::optional<ObjectRef> owner = ownerOf(workload->meta);
            if (owner &&
                (touched.contains(WorkloadRef::of(*owner)) || touched.contains(WorkloadRef::of(workload->ref()))))
                touched.insert({WorkloadRef::of(*owner), WorkloadRef::of(workload->ref())});
        }
    }
    std::erase_if(workloads, [&](const Object* each) { return !touched.contains(WorkloadRef::of(each->ref())); });

    Differences differences;
    for (const WorkloadRef& workload : touched) {
        if (const WorkloadStatus* status = find(workload)) {
            differences.before.push_back(status);
            for (const WorkloadPod& each : status->pods)
                pods.push_back(each.index);
        }
    }
    std::ranges::sort(differences.before);
    // From sharedPods on, the two runs number their pods differently.
    std::erase_if(pods, [&](PodIndex pod) { return std::cmp_greater_equal(pod, take.sharedPods); });
    std::ranges::sort(pods);
    pods.erase(std::unique(pods.begin(), pods.end()), pods.end());
    for (std::size_t pod = take.sharedPods; pod < run.finalCluster->pods().size(); ++pod)
        pods.push_back(static_cast<PodIndex>(pod));
    std::optional<std::vector<WorkloadStatus>> after = someStatuses(run, workloads, pods);
    if (!after)
        return std::nullopt;
    differences.after = std::move(*after);
    return differences;
}

std::optional<WorkloadStatus> workloadStatus(const Run& run, const WorkloadRef& workload) {
    const Cluster& cluster = *run.finalCluster;
    std::vector<const Object*> family;
    const auto mayBelong = [&](const Object& object) {
        const ObjectMeta& meta = object.meta;
        if (meta.ns != workload.ns)
            return false;
        const auto isOwner = [&](const OwnerReference& owner) {
            return owner.name == workload.name ||
                   std::ranges::any_of(family, [&](const Object* each) { return each->meta.name == owner.name; });
        };
        const auto selects = [&](const Object* each) { return workloadSpec(*each)->selector.matches(meta.labels); };
        return meta.name == workload.name || std::ranges::any_of(meta.owners, isOwner) ||
               (isOrphan(meta) && std::ranges::any_of(family, selects));
    };
    // A Deployment comes before the ReplicaSets that it may adopt.
    for (const Object* each : allWorkloads(cluster))
        if (mayBelong(*each))
            family.push_back(each);
    std::vector<PodIndex> pods;
    for (const PodRecord& record : cluster.pods())
        if (record.info && mayBelong(*record.info->pod))
            pods.push_back(record.info->index);
    std::optional<std::vector<WorkloadStatus>> some = someStatuses(run, family, pods);
    std::vector<WorkloadStatus> statuses = some ? std::move(*some) : workloadStatuses(run);
    const auto found = std::ranges::find(statuses, workload, &WorkloadStatus::workload);
    return found == statuses.end() ? std::nullopt : std::optional(std::move(*found));
}

} // namespace schedlab
