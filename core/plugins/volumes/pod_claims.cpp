#include "core/plugins/volumes/pod_claims.h"

#include "core/framework/cause_words.h"
#include "core/plugins/volumes/volume_matching.h"

namespace schedlab::volumes {
namespace {

constexpr std::size_t volumesShown = 5;

Explanation explainNamedVolume(const PersistentVolumeClaim& claim, const Cluster& cluster) {
    const auto* volume = cluster.find<PersistentVolume>(claim.volumeName);
    if (!volume)
        return explainMissingVolume(claim);
    cause::VolumeClaim found = causeOfClaim(ClaimFault::VolumeUnsuitable, claim);
    found.particulars = describe(mismatch(*volume, claim), *volume, claim);
    Explanation explanation = explainCauses({found}, claim.meta.ns);
    explanation.details = {fmt::format("Claim {} ({}) stays unbound: its volume {} {}.", claim.meta.key(),
                                       describeRequest(claim), claim.volumeName, found.particulars)};
    explanation.objects = {claim.ref(), volume->ref()};
    return explanation;
}

cause::VolumeClaim whyUnbound(const PersistentVolumeClaim& claim, const StorageClass* storageClass) {
    const auto because = [&claim](ClaimFault problem, std::string particulars) {
        cause::VolumeClaim found = causeOfClaim(problem, claim);
        found.particulars = std::move(particulars);
        return found;
    };
    if (claim.className().empty())
        return because(ClaimFault::NoClass, claim.storageClassName
                                                ? "it asks for no class"
                                                : "it has no class, and no StorageClass is the default");
    if (!storageClass)
        return causeOfClaim(ClaimFault::ClassMissing, claim);
    if (!storageClass->canProvision())
        return because(ClaimFault::NotProvisionable, fmt::format("class {} has no provisioner", claim.className()));
    if (claim.selector)
        return because(ClaimFault::NotProvisionable, "provisioners refuse a claim with a selector");
    return because(ClaimFault::NotProvisionedYet, fmt::format("{} has not made one yet", storageClass->provisioner));
}

/// Those that were meant for the claim, or are free, and so might have been expected to serve.
void listNearMisses(Explanation& explanation, const PersistentVolumeClaim& claim, const Cluster& cluster) {
    std::vector<const PersistentVolume*> volumes = cluster.all<PersistentVolume>();
    std::erase_if(volumes, [&](const PersistentVolume* volume) {
        return volume->className() != claim.className() && volume->claimRef && !volume->isPromisedTo(claim);
    });
    std::ranges::stable_sort(volumes, {}, [&](const PersistentVolume* volume) {
        return std::tuple(!volume->isPromisedTo(claim), volume->className() != claim.className(),
                          volume->claimRef.has_value());
    });
    volumes.resize(std::min(volumes.size(), volumesShown));
    for (const PersistentVolume* volume : volumes) {
        Mismatch found = mismatch(*volume, claim);
        if (found == Mismatch::None && !volume->accessModes.includes(claim.accessModes))
            found = Mismatch::Access;
        explanation.details.push_back(fmt::format("Volume {} {}.", volume->meta.name, describe(found, *volume, claim)));
        explanation.objects.push_back(volume->ref());
    }
}

} // namespace

ClaimPtr findClaim(const Cluster& cluster, Symbol ns, Symbol name) {
    return objectCast<PersistentVolumeClaim>(cluster.find({Kind::PersistentVolumeClaim, ns, name}));
}

bool usesClaim(const Pod& pod, const PersistentVolumeClaim& claim, bool countEphemeral) {
    return pod.meta.ns == claim.meta.ns && std::ranges::any_of(pod.spec.volumes, [&](const PodVolume& volume) {
               return (countEphemeral ? claimNameOf(pod, volume) : volume.claimName) == claim.meta.name;
           });
}

bool isNewOrRelabelledNode(const ClusterEvent& event) {
    const auto* node = event.now<Node>();
    return node && (!event.before || event.before->meta.labels != node->meta.labels);
}

bool isAssumption(const ClusterEvent& event) {
    if (const auto* volume = event.now<PersistentVolume>())
        return volume->assumed || (event.before && event.old<PersistentVolume>()->assumed && !volume->claimRef);
    if (const auto* claim = event.now<PersistentVolumeClaim>())
        return claim->assumed || (event.before && event.old<PersistentVolumeClaim>()->assumed &&
                                  !claim->meta.annotations.contains(annotations::selectedNode));
    return false;
}

std::string notFound(std::string_view resource, Symbol name) {
    return fmt::format(R"({} "{}" not found)", resource, name);
}

std::string notOwnerMessage(const Pod& pod, const PersistentVolumeClaim& claim) {
    return fmt::format("PVC {} was not created for pod {} (pod is not owner)", claim.meta.key(), pod.meta.key());
}

Status lookUpClaim(const Pod& pod, const PodVolume& volume, const Cluster& cluster) {
    if (!volume.usesClaim())
        return Status::success();
    const Symbol name = claimNameOf(pod, volume);
    const ClaimPtr claim = findClaim(cluster, pod.meta.ns, name);
    if (!claim)
        return Status::unresolvable(Reason(
            fmt::format("looking up PVC {}/{}: {}", pod.meta.ns, name, notFound("persistentvolumeclaim", name))));
    return volume.claimTemplate && !isMadeFor(*claim, pod) ? Status::error(notOwnerMessage(pod, *claim))
                                                           : Status::success();
}

cause::VolumeClaim causeOfClaim(ClaimFault problem, const PersistentVolumeClaim& claim) {
    return {.problem = problem,
            .claim = claim.meta.name,
            .volume = claim.volumeName,
            .storageClass = claim.className(),
            .request = claim.request};
}

std::string describeRequest(const PersistentVolumeClaim& claim) {
    return fmt::format("{}, {}, {}", claim.request.toString(), toString(claim.accessModes),
                       claim.className().empty() ? "no class" : "class " + claim.className().str());
}

Explanation explainMissingClaim(const Pod& pod, Symbol claim, const Cluster& cluster) {
    Explanation explanation = explainCauses({cause::VolumeClaim{ClaimFault::Missing, claim}}, pod.meta.ns);
    explanation.details = {fmt::format("The pod mounts PersistentVolumeClaim {}/{}. Create it, or correct claimName.",
                                       pod.meta.ns, claim)};
    for (const PersistentVolumeClaim* other : cluster.all<PersistentVolumeClaim>())
        if (other->meta.name == claim && explanation.objects.empty()) {
            explanation.details.push_back(fmt::format(
                "There is a claim {}, but a pod can use only those in its own namespace.", other->meta.key()));
            explanation.objects.push_back(other->ref());
        }
    return explanation;
}

Explanation explainForeignClaim(const PodVolume& volume, const PersistentVolumeClaim& claim) {
    Explanation explanation = explainCauses({causeOfClaim(ClaimFault::NotOwned, claim)}, claim.meta.ns);
    explanation.details = {fmt::format("The ephemeral volume {} needs a claim of its own named {}. Delete that claim, "
                                       "or rename the pod or the volume.",
                                       volume.name, claim.meta.name)};
    explanation.objects = {claim.ref()};
    return explanation;
}

Explanation explainFailedLookUp(const Pod& pod, const PodVolume& volume, const Cluster& cluster) {
    const Symbol name = claimNameOf(pod, volume);
    const ClaimPtr claim = findClaim(cluster, pod.meta.ns, name);
    return claim ? explainForeignClaim(volume, *claim) : explainMissingClaim(pod, name, cluster);
}

Explanation explainMissingVolume(const PersistentVolumeClaim& claim) {
    Explanation explanation = explainCauses({causeOfClaim(ClaimFault::VolumeMissing, claim)}, claim.meta.ns);
    explanation.details = {fmt::format("Add PersistentVolume {}, or make claim {} again without a volumeName.",
                                       claim.volumeName, claim.meta.key())};
    explanation.objects = {claim.ref()};
    return explanation;
}

Explanation explainUnboundClaim(const PersistentVolumeClaim& claim, const Cluster& cluster) {
    if (!claim.volumeName.empty())
        return explainNamedVolume(claim, cluster);
    const StorageClass* storageClass = classOf(claim, cluster);
    Explanation explanation = explainCauses({whyUnbound(claim, storageClass)}, claim.meta.ns);
    explanation.details = {fmt::format("Claim {} ({}) must be bound before the pod is scheduled. Only a claim whose "
                                       "class has volumeBindingMode WaitForFirstConsumer is bound while its pod is.",
                                       claim.meta.key(), describeRequest(claim))};
    explanation.objects = {claim.ref()};
    if (storageClass)
        explanation.objects.push_back(storageClass->ref());
    listNearMisses(explanation, claim, cluster);
    return explanation;
}

} // namespace schedlab::volumes
