#include "core/plugins/volumes/pod_claims.h"

#include "core/plugins/volumes/volume_matching.h"

namespace schedlab::volumes {
namespace {

constexpr std::size_t volumesShown = 5;

Explanation explainNamedVolume(const PersistentVolumeClaim& claim, const Cluster& cluster) {
    const auto* volume = cluster.find<PersistentVolume>(claim.volumeName);
    if (!volume)
        return explainMissingVolume(claim);
    const std::string problem = describe(mismatch(*volume, claim), *volume, claim);
    return {.summary = fmt::format("Claim {} names volume {}, which {}", claim.meta.name, claim.volumeName, problem),
            .details = {fmt::format("Claim {} ({}) stays unbound: its volume {} {}.", claim.meta.key(),
                                    describeRequest(claim), claim.volumeName, problem)},
            .objects = {claim.ref(), volume->ref()}};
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

std::string describeRequest(const PersistentVolumeClaim& claim) {
    return fmt::format("{}, {}, {}", claim.request.toString(), toString(claim.accessModes),
                       claim.className().empty() ? "no class" : "class " + claim.className().str());
}

Explanation explainMissingClaim(const Pod& pod, Symbol claim, const Cluster& cluster) {
    Explanation explanation{
        .summary = fmt::format("Claim {} does not exist in namespace {}", claim, pod.meta.ns),
        .details = {fmt::format("The pod mounts PersistentVolumeClaim {}/{}. Create it, or correct claimName.",
                                pod.meta.ns, claim)}};
    for (const PersistentVolumeClaim* other : cluster.all<PersistentVolumeClaim>())
        if (other->meta.name == claim && explanation.objects.empty()) {
            explanation.details.push_back(fmt::format(
                "There is a claim {}, but a pod can use only those in its own namespace.", other->meta.key()));
            explanation.objects.push_back(other->ref());
        }
    return explanation;
}

Explanation explainMissingVolume(const PersistentVolumeClaim& claim) {
    return {.summary = fmt::format("Claim {} names volume {}, which does not exist", claim.meta.name, claim.volumeName),
            .details = {fmt::format("Add PersistentVolume {}, or make claim {} again without a volumeName.",
                                    claim.volumeName, claim.meta.key())},
            .objects = {claim.ref()}};
}

Explanation explainUnboundClaim(const PersistentVolumeClaim& claim, const Cluster& cluster) {
    if (!claim.volumeName.empty())
        return explainNamedVolume(claim, cluster);
    const StorageClass* storageClass = classOf(claim, cluster);
    std::string cause;
    if (claim.className().empty())
        cause = claim.storageClassName ? "it asks for no class" : "it has no class, and no StorageClass is the default";
    else if (!storageClass)
        cause = fmt::format("StorageClass {} does not exist", claim.className());
    else if (!storageClass->canProvision())
        cause = fmt::format("class {} has no provisioner", claim.className());
    else if (claim.selector)
        cause = "provisioners refuse a claim with a selector";
    else
        cause = fmt::format("{} has not made one yet", storageClass->provisioner);

    Explanation explanation{
        .summary = fmt::format("Claim {} has no volume: none suits it, and {}", claim.meta.name, cause),
        .details = {fmt::format("Claim {} ({}) must be bound before the pod is scheduled. Only a claim whose class has "
                                "volumeBindingMode WaitForFirstConsumer is bound while its pod is.",
                                claim.meta.key(), describeRequest(claim))},
        .objects = {claim.ref()}};
    if (storageClass)
        explanation.objects.push_back(storageClass->ref());
    listNearMisses(explanation, claim, cluster);
    return explanation;
}

} // namespace schedlab::volumes
