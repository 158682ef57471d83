#include "core/api/storage.h"
#include "core/base/behaviour.h"
#include "core/simulation/controllers/workloads/generated_names.h"
#include "core/simulation/controllers/workloads/revisions.h"
#include "core/simulation/controllers/workloads/workload_sync.h"
#include "core/simulation/quota.h"

#include <map>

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
    StatefulSetSync(WorkloadSync& sync, const StatefulSet& set)
        : m_sync(sync),
          m_cluster(sync.cluster()),
          m_set(set),
          m_currentRevision(set.currentRevision),
          m_replicas(static_cast<std::size_t>(set.replicas), noPod) {
        std::int64_t updatedAndReady = 0;
        for (const PodIndex index : sync.ownership().podsOf(set.ref())) {
            const Pod& pod = podAt(index);
            const std::optional<std::int64_t> ordinal = set.ordinalOf(pod.meta.name);
            if (!ordinal)
                continue;
            (isWanted(set, *ordinal) ? m_replicas[static_cast<std::size_t>(*ordinal - set.firstOrdinal)]
                                     : m_surplus[*ordinal]) = index;
            updatedAndReady += isReady(m_cluster.pod(index)) && set.isUpdated(pod) ? 1 : 0;
            m_currentPods += !pod.meta.deletionTimestamp && set.revisionOf(pod) == m_currentRevision ? 1 : 0;
        }
        if (!set.onDelete && updatedAndReady >= set.replicas && m_currentRevision != set.updateRevision)
            completeRollout();
    }

    void run() {
        if (tendReplicas() && deleteSurplus() && !m_set.onDelete)
            roll();
    }

private:
    const Pod& podAt(PodIndex index) const { return *m_cluster.pod(index).info->pod; }
    std::int64_t ordinalAt(std::size_t position) const {
        return m_set.firstOrdinal + static_cast<std::int64_t>(position);
    }

    void completeRollout() {
        m_currentRevision = m_set.updateRevision;
        auto completed = std::make_shared<StatefulSet>(m_set);
        completed->currentRevision = m_currentRevision;
        m_sync.put(completed);
    }

    /// False when the set has to wait.
    bool tendReplicas() {
        const std::int64_t lacking = std::ranges::count(m_replicas, noPod);
        for (std::size_t position = 0; position < m_replicas.size(); ++position) {
            PodIndex& pod = m_replicas[position];
            if (pod == noPod) {
                pod = makePod(ordinalAt(position), static_cast<std::size_t>(lacking));
                if (pod == noPod)
                    return false;
            }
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
    PodIndex makePod(std::int64_t ordinal, std::size_t lacking) {
        const Symbol name(fmt::format("{}-{}", m_set.meta.name, ordinal));
        if (const PodIndex namesake = m_cluster.findPod(m_set.meta.ns, name); namesake != noPod)
            return namesake;
        if (!(std::exchange(m_isCreating, true) || m_sync.mayCreate(m_set, lacking)) || !makeClaims(name))
            return noPod;
        const Symbol hash = keepsOldTemplate(ordinal) ? m_currentRevision : m_set.updateRevision;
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
        return m_sync.create(m_set, std::move(pod));
    }

    /// Without a partition, the pods that the rollout has yet to reach are taken to be the first ones.
    bool keepsOldTemplate(std::int64_t ordinal) const {
        return !m_set.onDelete && ordinal - m_set.firstOrdinal < (m_set.partition ? *m_set.partition : m_currentPods);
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
        if (!m_set.parallel && !m_surplus.empty() && isUnavailable(*m_surplus.begin()) &&
            std::ranges::count_if(m_surplus, isUnavailable) > 1)
            return false;
        for (const auto& [ordinal, pod] : m_surplus) {
            if (!m_cluster.pod(pod).info->isTerminating())
                m_sync.deletePod(m_set, pod);
            if (!m_set.parallel)
                return false;
        }
        return true;
    }

    void roll() {
        for (std::size_t position = m_replicas.size();
             position-- > static_cast<std::size_t>(m_set.partition.value_or(0));) {
            const PodIndex pod = m_replicas[position];
            if (isActive(m_cluster.pod(pod)) && !m_set.isUpdated(podAt(pod))) {
                if (m_set.hasMaxUnavailable && m_cluster.release().has(Behaviour::MaxUnavailableStatefulSet))
                    m_sync.warnOnce("StatefulSet maxUnavailable", m_set,
                                    "has a maxUnavailable, but here every StatefulSet replaces one pod at a time");
                m_sync.deletePod(m_set, pod);
                return;
            }
            if (!m_sync.census().isAvailable(pod))
                return;
        }
    }

    WorkloadSync& m_sync;
    const Cluster& m_cluster;
    const StatefulSet& m_set;
    Symbol m_currentRevision;
    /// From the first ordinal on; noPod where one is missing.
    std::vector<PodIndex> m_replicas;
    std::map<std::int64_t, PodIndex, std::greater<>> m_surplus;
    /// Those of the current revision.
    std::int64_t m_currentPods = 0;
    bool m_isCreating = false;
};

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
    const std::shared_ptr<const StatefulSet> revised = withRevisions(sync, set);
    StatefulSetSync(sync, *revised).run();
    sync.publishRefusal(set->ref());
    if (set->deleteClaimsWhenScaled && sync.world().now() > Duration::zero())
        deleteUnusedClaims(sync, *set, [&](std::int64_t ordinal) { return isWanted(*set, ordinal); });
}

void deleteClaimsOf(WorkloadSync& sync, const StatefulSet& set) {
    if (set.deleteClaimsWhenDeleted)
        deleteUnusedClaims(sync, set, [](std::int64_t) { return false; });
}

} // namespace schedlab
