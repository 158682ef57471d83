#include "core/api/storage.h"
#include "core/simulation/controllers/pod_lifecycle.h"
#include "core/simulation/controllers/workloads/generated_names.h"
#include "core/simulation/controllers/workloads/workload_sync.h"

#include <charconv>
#include <map>

namespace schedlab {
namespace {

Symbol claimNameFor(const PersistentVolumeClaim& claimTemplate, Symbol pod) {
    return Symbol(fmt::format("{}-{}", claimTemplate.meta.name, pod));
}

void createClaims(WorkloadSync& sync, const StatefulSet& set, Symbol pod) {
    for (const ClaimPtr& claimTemplate : set.volumeClaimTemplates) {
        const Symbol name = claimNameFor(*claimTemplate, pod);
        if (sync.cluster().find<PersistentVolumeClaim>(set.meta.ns, name))
            continue;
        auto claim = std::make_shared<PersistentVolumeClaim>(*claimTemplate);
        claim->location = set.location;
        claim->meta.ns = set.meta.ns;
        claim->meta.name = name;
        for (const Requirement& requirement : set.selector.requirements)
            if (requirement.op == Operator::In && requirement.values.size() == 1)
                claim->meta.labels[requirement.key] = requirement.values.front();
        sync.world().put(std::move(claim));
    }
}

PodPtr statefulPod(const StatefulSet& set, Symbol name, std::int64_t ordinal) {
    const std::shared_ptr<Pod> pod = podFromTemplate(set);
    pod->meta.name = name;
    pod->meta.labels[Symbol("apps.kubernetes.io/pod-index")] = Symbol(std::to_string(ordinal));
    pod->meta.labels[Symbol("controller-revision-hash")] =
        set.updateRevision.empty() ? Symbol(fmt::format("{}-{}", set.meta.name, generatedHash(set.ref(), 1)))
                                   : set.updateRevision;
    pod->meta.labels[Symbol("statefulset.kubernetes.io/pod-name")] = name;

    std::vector<PodVolume> volumes;
    volumes.reserve(set.volumeClaimTemplates.size() + pod->spec.volumes.size());
    for (const ClaimPtr& claimTemplate : set.volumeClaimTemplates)
        volumes.push_back({claimTemplate->meta.name, claimNameFor(*claimTemplate, name)});
    for (const PodVolume& volume : pod->spec.volumes)
        if (std::ranges::find(volumes, volume.name, &PodVolume::name) == volumes.end())
            volumes.push_back(volume);
    pod->spec.volumes = std::move(volumes);
    return pod;
}

/// False when an ordered set has to wait for a pod.
bool createMissingOrdinals(WorkloadSync& sync, const StatefulSet& set) {
    const std::int64_t lacking = set.replicas - std::ssize(sync.ownership().podsOf(set.ref()));
    if (lacking > 0 && !sync.mayCreate(set, lacking))
        return false;
    for (std::int64_t ordinal = set.firstOrdinal; ordinal < std::int64_t{set.firstOrdinal} + set.replicas; ++ordinal) {
        const Symbol name(fmt::format("{}-{}", set.meta.name, ordinal));
        const PodIndex existing = sync.cluster().findPod(set.meta.ns, name);
        if (existing == noPod) {
            createClaims(sync, set, name);
            if (!sync.create(statefulPod(set, name, ordinal)))
                return false;
        } else if (isReady(sync.cluster().pod(existing))) {
            continue;
        } else if (sync.cluster().pod(existing).stage == PodStage::Finished) {
            sync.deleteSurplus(set, {existing}, 1);
        } else if (isActive(sync.cluster().pod(existing)) && sync.cluster().pod(existing).isPending()) {
            createClaims(sync, set, name);
        }
        if (!set.parallel)
            return false;
    }
    return true;
}

bool isWanted(const StatefulSet& set, std::int64_t ordinal) {
    return ordinal >= set.firstOrdinal && ordinal < std::int64_t{set.firstOrdinal} + set.replicas;
}

void deleteSurplusOrdinals(WorkloadSync& sync, const StatefulSet& set) {
    std::map<std::int64_t, PodIndex, std::greater<>> surplus;
    for (const PodIndex pod : sync.ownership().podsOf(set.ref())) {
        const auto ordinal = ordinalIn(sync.cluster().pod(pod).info->pod->meta.name.str(), set.meta.name.str());
        if (ordinal && !isWanted(set, *ordinal))
            surplus[*ordinal] = pod;
    }
    for (const auto& [ordinal, pod] : surplus) {
        if (!sync.cluster().pod(pod).info->isTerminating())
            sync.deleteSurplus(set, {pod}, 1);
        if (!set.parallel)
            return;
    }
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

void syncStatefulSet(WorkloadSync& sync, const StatefulSet& set) {
    if (createMissingOrdinals(sync, set))
        deleteSurplusOrdinals(sync, set);
    if (set.deleteClaimsWhenScaled && sync.world().now() > Duration::zero())
        deleteUnusedClaims(sync, set, [&](std::int64_t ordinal) { return isWanted(set, ordinal); });
}

void deleteClaimsOf(WorkloadSync& sync, const StatefulSet& set) {
    if (set.deleteClaimsWhenDeleted)
        deleteUnusedClaims(sync, set, [](std::int64_t) { return false; });
}

} // namespace schedlab
