#include "core/api/storage.h"
#include "core/base/behaviour.h"
#include "core/simulation/controllers/workloads/revisions.h"
#include "core/simulation/controllers/workloads/workload_sync.h"
#include "core/simulation/quota.h"
#include <utility>

namespace schedlab {
namespace {

Symbol claimNameFor(const PersistentVolumeClaim& claimTemplate, Symbol pod) {
    return Symbol(fmt::format("{}-{}", claimTemplate.meta.name, pod));
}

bool isWanted(const StatefulSet& set, std::int64_t ordinal) {
    return ordinal >= set.firstOrdinal && ordinal < std::int64_t{set.firstOrdinal} + set.replicas;
}

void addClaimVolumes(const StatefulSet& set, Pod& pod) {
    std::vector<PodVolume> volumes;
    volumes.reserve(set.volumeClaimTemplates.size() + pod.spec.volumes.size());
    for (const ClaimPtr& claimTemplate : set.volumeClaimTemplates)
        volumes.push_back({claimTemplate->meta.name, claimNameFor(*claimTemplate, pod.meta.name)});
    for (const PodVolume& volume : pod.spec.volumes)
        if (std::ranges::find(volumes, volume.name, &PodVolume::name) == volumes.end())
            volumes.push_back(volume);
    pod.spec.volumes = std::move(volumes);
}

/// One sync of one StatefulSet. An ordered set takes no step while a pod before it is missing or not available, and
/// so a pending pod keeps it from the very update that would mend that pod.
class StatefulSetSync {
public:
    StatefulSetSync(WorkloadSync& sync, const StatefulSet& set, StatefulPods& pods)
        : m_sync(sync), m_cluster(sync.cluster()), m_set(set), m_pods(pods) {}

    void run() {
        if (tendReplicas() && deleteSurplus() && !m_set.onDelete)
            roll();
    }

private:
    /// False when the set has to wait.
    bool tendReplicas() {
        const std::set<std::size_t>& unsettled = m_pods.unsettled();
        for (auto next = unsettled.begin(); next != unsettled.end();) {
            const std::size_t position = *next++;
            PodIndex pod = m_pods.at(position);
            if (pod == noPod)
                pod = makePod(m_set.firstOrdinal + static_cast<std::int64_t>(position));
            if (pod == noPod)
                return false;
            const PodRecord& record = m_cluster.pod(pod);
            if (m_sync.census().isAvailable(pod))
                continue;
            if (record.stage == PodStage::Finished && !record.info->isTerminating())
                m_sync.deletePod(m_set, pod);
            else if (isActive(record) && record.isPending() && !makeClaims(record.info->pod->meta.name))
                return false;
            if (!m_set.parallel)
                return false;
        }
        return true;
    }

    /// A pod that has the name already stands in its place, even if it is not the set's.
    PodIndex makePod(std::int64_t ordinal) {
        const Symbol name(fmt::format("{}-{}", m_set.meta.name, ordinal));
        if (const PodIndex namesake = m_cluster.findPod(m_set.meta.ns, name); namesake != noPod)
            return namesake;
        if (!m_sync.mayCreate(m_set, 1) || !makeClaims(name))
            return noPod;
        const Symbol hash = keepsOldTemplate(ordinal) ? m_set.currentRevision : m_set.updateRevision;
        const TemplateRevision* revision = findRevision(m_set, hash);
        if (!revision)
            m_sync.warnOnce("unknown revision", m_set,
                            "makes a pod from an earlier template that no pod of the input shows; here, as in any "
                            "such set, the present template stands in");
        std::shared_ptr<Pod> pod = podFromTemplate(m_set, revision ? revision->podTemplate.get() : nullptr);
        pod->admitted = revision && revision->podTemplate->fingerprint == 0;
        pod->meta.name = name;
        pod->meta.labels[Symbol("apps.kubernetes.io/pod-index")] = Symbol(std::to_string(ordinal));
        pod->meta.labels[names::revisionHashLabel] = hash;
        pod->meta.labels[Symbol("statefulset.kubernetes.io/pod-name")] = name;
        addClaimVolumes(m_set, *pod);
        const PodIndex made = m_sync.create(m_set, pod);
        if (made != noPod)
            m_pods.note(made, *pod);
        return made;
    }

    /// Without a partition, the pods that the rollout has yet to reach are taken to be the first ones.
    bool keepsOldTemplate(std::int64_t ordinal) const {
        return !m_set.onDelete &&
               ordinal - m_set.firstOrdinal < (m_set.partition ? *m_set.partition : m_pods.currentPods());
    }

    bool makeClaims(Symbol pod) {
        for (const ClaimPtr& claimTemplate : m_set.volumeClaimTemplates) {
            const Symbol name = claimNameFor(*claimTemplate, pod);
            if (m_cluster.find<PersistentVolumeClaim>(m_set.meta.ns, name))
                continue;
            auto claim = std::make_shared<PersistentVolumeClaim>(*claimTemplate);
            claim->location = m_set.location;
            claim->meta.ns = m_set.meta.ns;
            claim->meta.name = name;
            for (const Requirement& requirement : m_set.selector.requirements)
                if (requirement.op == Operator::In && requirement.values.size() == 1)
                    claim->meta.labels[requirement.key] = requirement.values.front();
            if (RefusalPtr refusal = quotaRefusal(m_cluster, *claim)) {
                m_sync.noteRefusal(std::move(refusal));
                return false;
            }
            m_sync.world().put(std::move(claim));
        }
        return true;
    }

    /// An ordered set deletes the last pod only if it is available, or if no other is not. False when it has to wait.
    bool deleteSurplus() {
        const auto isUnavailable = [this](const auto& entry) { return !m_sync.census().isAvailable(entry.second); };
        const auto& surplus = m_pods.surplus();
        if (!m_set.parallel && !surplus.empty() && isUnavailable(*surplus.begin()) &&
            std::any_of(std::next(surplus.begin()), surplus.end(), isUnavailable))
            return false;
        for (const auto& [ordinal, pod] : surplus) {
            if (!m_cluster.pod(pod).info->isTerminating())
                m_sync.deletePod(m_set, pod);
            if (!m_set.parallel)
                return false;
        }
        return true;
    }

    /// From the highest ordinal down, each pod once all above it are available.
    void roll() {
        if (m_pods.outdated().empty())
            return;
        const std::size_t next = *m_pods.outdated().rbegin();
        if (std::cmp_less(next, m_set.partition.value_or(0)) ||
            m_pods.unsettled().upper_bound(next) != m_pods.unsettled().end())
            return;
        if (m_set.hasMaxUnavailable && m_cluster.release().has(Behaviour::MaxUnavailableStatefulSet))
            m_sync.warnOnce("StatefulSet maxUnavailable", m_set,
                            "has a maxUnavailable, but here every StatefulSet replaces one pod at a time");
        m_sync.deletePod(m_set, m_pods.at(next));
    }

    WorkloadSync& m_sync;
    const Cluster& m_cluster;
    const StatefulSet& m_set;
    StatefulPods& m_pods;
};

StatefulPods& podsByOrdinal(WorkloadSync& sync, const std::shared_ptr<const StatefulSet>& set) {
    const auto [entry, isNew] = sync.statefulSets().try_emplace(set->ref(), sync.cluster(), sync.census(), set);
    if (isNew)
        for (const PodIndex pod : sync.ownership().podsOf(set->ref()))
            entry->second.note(pod, *sync.cluster().pod(pod).info->pod);
    return entry->second;
}

/// Once every pod is updated and available, the new revision is the current one.
std::shared_ptr<const StatefulSet> withRolloutCompleted(WorkloadSync& sync, std::shared_ptr<const StatefulSet> set) {
    const StatefulPods& pods = podsByOrdinal(sync, set);
    if (set->onDelete || set->currentRevision == set->updateRevision || !pods.unsettled().empty() ||
        !pods.outdated().empty())
        return set;
    auto completed = std::make_shared<StatefulSet>(*set);
    completed->currentRevision = set->updateRevision;
    sync.put(completed);
    sync.statefulSets().erase(set->ref());
    return completed;
}

/// Deletes the claims whose pod has gone, except those of the ordinals that it `keeps`.
template <typename Keeps>
void deleteUnusedClaims(WorkloadSync& sync, const StatefulSet& set, Keeps keeps) {
    std::vector<ObjectRef> unused;
    for (const ClaimPtr& claimTemplate : set.volumeClaimTemplates) {
        const Symbol prefix = claimNameFor(*claimTemplate, set.meta.name);
        for (const auto* claim : sync.cluster().all<PersistentVolumeClaim>()) {
            const auto ordinal = ordinalIn(claim->meta.name.str(), prefix.str());
            if (claim->meta.ns == set.meta.ns && ordinal && !keeps(*ordinal) &&
                sync.cluster().findPod(set.meta.ns, Symbol(fmt::format("{}-{}", set.meta.name, *ordinal))) == noPod)
                unused.push_back(claim->ref());
        }
    }
    for (const ObjectRef& claim : unused)
        sync.world().remove(claim);
}

} // namespace

void syncStatefulSet(WorkloadSync& sync, const std::shared_ptr<const StatefulSet>& set) {
    const std::shared_ptr<const StatefulSet> revised = withRolloutCompleted(sync, withRevisions(sync, set));
    StatefulSetSync(sync, *revised, podsByOrdinal(sync, revised)).run();
    sync.publishRefusal(set->ref());
    if (set->deleteClaimsWhenScaled && sync.world().now() > Duration::zero())
        deleteUnusedClaims(sync, *set, [&](std::int64_t ordinal) { return isWanted(*set, ordinal); });
}

void deleteClaimsOf(WorkloadSync& sync, const StatefulSet& set) {
    if (set.deleteClaimsWhenDeleted)
        deleteUnusedClaims(sync, set, [](std::int64_t) { return false; });
}

} // namespace schedlab
