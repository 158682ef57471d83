#include "core/plugins/volumes/volume_restrictions.h"

#include "core/plugins/volumes/pod_claims.h"
#include "core/plugins/volumes/storage_index.h"

namespace schedlab {
namespace {

using namespace volumes;

const Reason diskConflict{"node(s) had no available disk"};
const Reason claimInUse{
    "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod"};
const Status noRestrictionsState = Status::error(R"(cannot read "PreFilterVolumeRestrictions" from cycleState)");

struct RestrictionsState {
    /// The pod's ReadWriteOncePod claims, and how many of them some pod uses.
    std::vector<Symbol> exclusiveClaims;
    int claimsInUse = 0;
};

bool canConflict(const PodVolume& volume) {
    using enum VolumeType;
    const VolumeType type = volume.source ? volume.source->type : Other;
    return type == GcePersistentDisk || type == AwsElasticBlockStore || type == Iscsi || type == Rbd;
}

bool conflicts(const VolumeSource& mine, const VolumeSource& theirs) {
    if (mine.type != theirs.type || mine.id != theirs.id)
        return false;
    if (mine.type == VolumeType::Rbd &&
        (mine.pool != theirs.pool || std::ranges::find_first_of(mine.monitors, theirs.monitors) == mine.monitors.end()))
        return false;
    return mine.type == VolumeType::AwsElasticBlockStore || !(mine.readOnly && theirs.readOnly);
}

bool holdsDisk(const Pod& other, const PodVolume& mine) {
    return std::ranges::any_of(other.spec.volumes, [&mine](const PodVolume& theirs) {
        return theirs.source && conflicts(*mine.source, *theirs.source);
    });
}

struct DiskConflict {
    const PodVolume* volume = nullptr;
    const Pod* holder = nullptr;
};

DiskConflict findDiskConflict(const Pod& pod, const NodeInfo& node) {
    for (const PodVolume& volume : pod.spec.volumes)
        if (canConflict(volume))
            for (const PodInfo* other : node.pods)
                if (holdsDisk(*other->pod, volume))
                    return {&volume, other->pod.get()};
    return {};
}

/// As upstream, this compares the names of claims and not their namespaces.
int usesOfClaims(const Pod& other, const std::vector<Symbol>& claims) {
    return static_cast<int>(std::ranges::count_if(other.spec.volumes, [&claims](const PodVolume& volume) {
        return std::ranges::find(claims, volume.claimName) != claims.end();
    }));
}

bool isClaimInUse(const RestrictionsState& restrictions, const NodeInfo& node) {
    int uses = restrictions.claimsInUse;
    for (const NodeInfo::TrialPod& trial : node.trialPods)
        uses += trial.sign * usesOfClaims(*trial.info->pod, restrictions.exclusiveClaims);
    return uses > 0;
}

Symbol firstMissingClaim(const CycleState& state) {
    for (const PodVolume& volume : state.pod().spec.volumes)
        if (!volume.claimName.empty() && !findClaim(state.cluster(), state.pod().meta.ns, volume.claimName))
            return volume.claimName;
    return {};
}

Explanation explainDiskConflict(const DiskConflict& conflict) {
    const VolumeSource& disk = *conflict.volume->source;
    const std::string_view rule = disk.type == VolumeType::AwsElasticBlockStore
                                      ? "Two pods on a node may never name the same one"
                                      : "Two pods on a node may share it only if both set readOnly";
    return {.summary = fmt::format("Pod {} already mounts {} disk {}", conflict.holder->meta.name, toString(disk.type),
                                   disk.id),
            .details = {fmt::format("Volume {} names the disk {}, as pod {} on this node does. {}.",
                                    conflict.volume->name, disk.id, conflict.holder->meta.key(), rule)},
            .objects = {conflict.holder->ref()}};
}

Explanation explainClaimInUse(const CycleState& state, const RestrictionsState& restrictions, const NodeInfo& node) {
    const Cluster& cluster = state.cluster();
    const Symbol ns = state.pod().meta.ns;
    Explanation explanation;
    const auto add = [&](Symbol claim, const Pod& user, const std::string& where) {
        if (explanation.summary.empty())
            explanation.summary =
                fmt::format("Claim {} is ReadWriteOncePod, and pod {} uses it", claim, user.meta.name);
        explanation.details.push_back(fmt::format("Pod {}, {}, uses claim {}.", user.meta.key(), where, claim));
        explanation.objects.insert(explanation.objects.end(), {{Kind::PersistentVolumeClaim, ns, claim}, user.ref()});
    };
    for (const Symbol claim : restrictions.exclusiveClaims) {
        for (const PodIndex user : cluster.index<VolumeUseIndex>().usersOf(ns, claim))
            add(claim, *cluster.pod(user).info->pod, "on node " + cluster.node(cluster.pod(user).node).name.str());
        for (const NodeInfo::TrialPod& trial : node.trialPods)
            if (trial.sign > 0 && usesOfClaims(*trial.info->pod, {claim}) > 0)
                add(claim, *trial.info->pod, "nominated to this node");
    }
    explanation.details.emplace_back("ReadWriteOncePod allows one pod in the whole cluster. ReadWriteOnce allows one "
                                     "node, with any number of pods on it.");
    return explanation;
}

} // namespace

PreFilterResult VolumeRestrictions::preFilter(CycleState& state) const {
    const Pod& pod = state.pod();
    RestrictionsState restrictions;
    for (const PodVolume& volume : pod.spec.volumes) {
        if (volume.claimName.empty())
            continue;
        const ClaimPtr claim = findClaim(state.cluster(), pod.meta.ns, volume.claimName);
        if (!claim)
            return Status::unresolvable(Reason(notFound("persistentvolumeclaim", volume.claimName)));
        if (!claim->accessModes.has(AccessMode::ReadWriteOncePod) ||
            std::ranges::count(restrictions.exclusiveClaims, volume.claimName) > 0)
            continue;
        restrictions.exclusiveClaims.push_back(volume.claimName);
        if (!state.cluster().index<VolumeUseIndex>().usersOf(pod.meta.ns, volume.claimName).empty())
            ++restrictions.claimsInUse;
    }
    if (restrictions.claimsInUse == 0 && std::ranges::none_of(pod.spec.volumes, canConflict))
        return Status::skip();
    state.write(std::move(restrictions));
    return Status::success();
}

Explanation VolumeRestrictions::explainPreFilter(const CycleState& state) const {
    const Symbol missing = firstMissingClaim(state);
    return missing.empty() ? Explanation() : explainMissingClaim(state.pod(), missing, state.cluster());
}

Status VolumeRestrictions::filter(const CycleState& state, const NodeInfo& node) const {
    if (findDiskConflict(state.pod(), node).volume)
        return Status::unschedulable(diskConflict);
    const auto* restrictions = state.find<RestrictionsState>();
    if (!restrictions)
        return noRestrictionsState;
    return isClaimInUse(*restrictions, node) ? Status::unschedulable(claimInUse) : Status::success();
}

Explanation VolumeRestrictions::explainFilter(const CycleState& state, const NodeInfo& node) const {
    if (const DiskConflict conflict = findDiskConflict(state.pod(), node); conflict.volume)
        return explainDiskConflict(conflict);
    const auto* restrictions = state.find<RestrictionsState>();
    if (!restrictions)
        return {.summary = "Its Filter cannot work without its PreFilter"};
    if (isClaimInUse(*restrictions, node))
        return explainClaimInUse(state, *restrictions, node);
    return {.summary = "No pod here holds one of this pod's disks"};
}

EventInterest VolumeRestrictions::interest() const {
    return {.kinds = {Kind::Node, Kind::PersistentVolumeClaim},
            .podLeaving = true,
            .waitsFor = "its claim to exist, or its disk to be let go"};
}

bool VolumeRestrictions::isWorthRetrying(const ClusterEvent& event, const PodInfo& info, const Cluster&) const {
    const Pod& pod = *info.pod;
    if (event.isPodLeaving()) {
        const Pod& gone = *event.old<Pod>();
        return gone.meta.ns == pod.meta.ns && std::ranges::any_of(pod.spec.volumes, [&gone](const PodVolume& volume) {
                   return volume.claimName.empty() ? canConflict(volume) && holdsDisk(gone, volume)
                                                   : usesOfClaims(gone, {volume.claimName}) > 0;
               });
    }
    if (event.before)
        return false;
    const auto* claim = event.now<PersistentVolumeClaim>();
    return claim ? usesClaim(pod, *claim, false) : event.kind() == Kind::Node;
}

} // namespace schedlab
