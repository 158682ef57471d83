#include "core/plugins/volumes/volume_plan.h"

#include "core/framework/cause_reason.h"
#include "core/plugins/volumes/pod_claims.h"
#include "core/plugins/volumes/volume_matching.h"

namespace schedlab::volumes {
namespace {

const Reason nothingToBind = reasonFor(cause::VolumeClaim{ClaimFault::NoVolumeHere});
const Reason notEnoughStorage = reasonFor(cause::VolumeClaim{ClaimFault::NoCapacity});
const Reason volumeGone = reasonFor(cause::VolumeClaim{ClaimFault::VolumeMissing});

/// Narrows `allowed`, which is unset while anything is allowed.
void keepOnly(std::optional<std::vector<Symbol>>& allowed, const std::vector<Symbol>& hosts) {
    if (!allowed)
        allowed = hosts;
    std::erase_if(*allowed, [&hosts](Symbol host) { return std::ranges::count(hosts, host) == 0; });
}

std::vector<Symbol> hostnamesOf(const NodeSelector& affinity) {
    std::vector<Symbol> hosts;
    for (const NodeSelectorTerm& term : affinity.terms) {
        std::optional<std::vector<Symbol>> ofTerm;
        for (const Requirement& requirement : term.matchExpressions)
            if (requirement.key == names::hostnameLabel && requirement.op == Operator::In)
                keepOnly(ofTerm, requirement.values);
        if (ofTerm)
            hosts.insert(hosts.end(), ofTerm->begin(), ofTerm->end());
    }
    return hosts;
}

Obstacle obstacleToUsing(const BoundClaim& bound, const StorageIndex& index, const Node& node) {
    if (!bound.reach)
        return Obstacle::NoVolume;
    if (bound.reach->untranslatable.isError() && bound.reach->isMigratedOn(index, node.meta.name))
        return Obstacle::Untranslatable;
    return reaches(node.meta.labels, bound.reach->affinityOn(index, node.meta.name)) ? Obstacle::None
                                                                                     : Obstacle::Unreachable;
}

Obstacle obstacleToProvisioning(const WaitingClaim& waiting, const Node& node) {
    if (!waiting.canProvision)
        return Obstacle::NoProvisioner;
    if (!waiting.storageClass->allows(node.meta.labels))
        return Obstacle::Topology;
    if (!waiting.tracksCapacity)
        return Obstacle::None;
    // Each claim is held against the whole capacity: upstream does not add them up.
    const CSIStorageCapacity* capacity = waiting.storage->largestCapacity(node.meta.labels);
    return capacity && capacity->limit()->value() >= waiting.claim->request.value() ? Obstacle::None
                                                                                    : Obstacle::NoCapacity;
}

Obstacle serve(const WaitingClaim& waiting, const Node& node, std::vector<const PersistentVolume*>& volumes) {
    const PersistentVolume* volume = waiting.selectedNode ? nullptr
                                                          : matchOnNode(*waiting.claim, *waiting.promised,
                                                                        *waiting.storage, node.meta.labels, volumes);
    const Obstacle obstacle = volume ? Obstacle::None : obstacleToProvisioning(waiting, node);
    if (obstacle == Obstacle::None)
        volumes.push_back(volume);
    return obstacle;
}

} // namespace

VolumeReach::VolumeReach(const PersistentVolume& persistentVolume)
    : volume(&persistentVolume), migration(migrationOf(persistentVolume.source.type)) {
    if (!migration)
        return;
    csiAffinity = csiAffinityOf(*volume, *migration);
    if (const CsiHandle translated = csiHandleOf(volume->source, volume->meta.labels); !translated.error.empty())
        untranslatable = Status::error("could not translate pv: " + translated.error);
}

bool VolumeReach::isMigratedOn(const StorageIndex& index, Symbol node) const {
    return migration && migration->isListedOn(index.ofNode(node).csiNode);
}

const std::optional<NodeSelector>& VolumeReach::affinityOn(const StorageIndex& index, Symbol node) const {
    return isMigratedOn(index, node) ? csiAffinity : volume->nodeAffinity;
}

PodClaims PodClaims::of(const Pod& pod, const Cluster& cluster) {
    PodClaims claims{&cluster.index<StorageIndex>()};
    for (const PodVolume& podVolume : pod.spec.volumes) {
        if (!podVolume.usesClaim())
            continue;
        const ClaimPtr claim = findClaim(cluster, pod.meta.ns, claimNameOf(pod, podVolume));
        if (claim->isFullyBound()) {
            const auto* volume = cluster.find<PersistentVolume>(claim->volumeName);
            claims.bound.push_back({claim, volume ? std::optional<VolumeReach>(*volume) : std::nullopt});
            continue;
        }
        const StorageClass* storageClass = classOf(*claim, cluster);
        const Symbol* selected = claim->meta.annotations.find(annotations::selectedNode);
        claims.waiting.push_back({claim, storageClass, &claims.index->ofClass(claim->className()),
                                  &claims.index->promisedTo(*claim), storageClass->canProvision(),
                                  tracksCapacity(*storageClass, cluster),
                                  selected ? std::optional(*selected) : std::nullopt});
    }
    std::ranges::stable_sort(claims.waiting, {}, [](const WaitingClaim& waiting) {
        return waiting.selectedNode ? Quantity() : waiting.claim->request;
    });
    claims.outOfReach = reasonFor(cause::VolumeClaim{ClaimFault::VolumeElsewhere}, cluster.release());
    return claims;
}

std::optional<std::vector<Symbol>> PodClaims::hostnames() const {
    std::optional<std::vector<Symbol>> allowed;
    for (const BoundClaim& each : bound) {
        if (!each.reach)
            return std::nullopt;
        if (const auto hosts = hostnamesOf(each.reach->volume->nodeAffinity.value_or(NodeSelector())); !hosts.empty())
            keepOnly(allowed, hosts);
    }
    return allowed;
}

bool VolumePlan::bindsExistingVolume() const {
    return std::ranges::any_of(volumes, [](const PersistentVolume* volume) { return volume != nullptr; });
}

Status VolumePlan::status(const PodClaims& claims) const {
    if (boundObstacle == Obstacle::Untranslatable)
        return failedBound->reach->untranslatable;
    Status result;
    const auto reject = [&result](Reason reason) {
        result = result.withCode(Code::UnschedulableAndUnresolvable).withReason(reason);
    };
    if (boundObstacle == Obstacle::Unreachable)
        reject(claims.outOfReach);
    if (failedWaiting)
        reject(waitingObstacle == Obstacle::NoCapacity ? notEnoughStorage : nothingToBind);
    if (boundObstacle == Obstacle::NoVolume)
        reject(volumeGone);
    return result;
}

VolumePlan planVolumes(const PodClaims& claims, const Node& node) {
    VolumePlan plan;
    for (const BoundClaim& bound : claims.bound)
        if (plan.boundObstacle = obstacleToUsing(bound, *claims.index, node); plan.boundObstacle != Obstacle::None) {
            plan.failedBound = &bound;
            break;
        }
    for (const WaitingClaim& waiting : claims.waiting)
        if (waiting.selectedNode && *waiting.selectedNode != node.meta.name) {
            plan.failedWaiting = &waiting;
            plan.waitingObstacle = Obstacle::OtherNode;
            return plan;
        }
    for (const WaitingClaim& waiting : claims.waiting)
        if (plan.waitingObstacle = serve(waiting, node, plan.volumes); plan.waitingObstacle != Obstacle::None) {
            plan.failedWaiting = &waiting;
            break;
        }
    return plan;
}

} // namespace schedlab::volumes
