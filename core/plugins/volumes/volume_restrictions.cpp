#include "core/plugins/volumes/volume_restrictions.h"

#include "core/framework/cause_reason.h"
#include "core/framework/cause_words.h"
#include "core/plugins/volumes/pod_claims.h"
#include "core/plugins/volumes/storage_index.h"

namespace schedlab {
namespace {

using namespace volumes;

const Reason diskConflict = reasonFor(cause::DiskTaken());
const Status noRestrictionsState = Status::error(R"(cannot read "PreFilterVolumeRestrictions" from cycleState)");

struct RestrictionsState {
    /// The pod's ReadWriteOncePod claims, and how many of them some pod uses.
    std::vector<Symbol> exclusiveClaims;
    int claimsInUse = 0;
    Reason inUse;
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

/// The claim is left out when no pod uses it.
void addClaimInUse(std::vector<Cause>& causes, Symbol claim, const CycleState& state, const NodeInfo& node) {
    const Cluster& cluster = state.cluster();
    const Symbol ns = state.pod().meta.ns;
    cause::VolumeClaim found = causeOfClaim(ClaimFault::InUse, *findClaim(cluster, ns, claim));
    for (const PodIndex user : cluster.index<VolumeUseIndex>().usersOf(ns, claim))
        found.pods.push_back(cluster.pod(user).info->pod->ref());
    for (const NodeInfo::TrialPod& trial : node.trialPods)
        if (trial.sign > 0 && usesOfClaims(*trial.info->pod, {claim}) > 0)
            found.pods.push_back(trial.info->pod->ref());
    if (!found.pods.empty())
        causes.emplace_back(std::move(found));
}

void explainDiskTaken(const cause::DiskTaken& taken, Explanation& explanation) {
    const std::string_view rule = taken.type == VolumeType::AwsElasticBlockStore
                                      ? "Two pods on a node may never name the same one"
                                      : "Two pods on a node may share it only if both set readOnly";
    explanation.details.push_back(fmt::format("Volume {} names the disk {}, as pod {}/{} on this node does. {}.",
                                              taken.volume, taken.disk, taken.holder.ns, taken.holder.name, rule));
    explanation.objects.push_back(taken.holder);
}

void explainClaimInUse(const cause::VolumeClaim& found, const CycleState& state, Explanation& explanation) {
    const Cluster& cluster = state.cluster();
    explanation.objects.push_back({Kind::PersistentVolumeClaim, state.pod().meta.ns, found.claim});
    for (const ObjectRef& user : found.pods) {
        const PodRecord& record = cluster.pod(cluster.findPod(user.ns, user.name));
        explanation.details.push_back(fmt::format("Pod {}/{}, {}, uses claim {}.", user.ns, user.name,
                                                  record.isOnNode() ? "on node " + cluster.node(record.node).name.str()
                                                                    : "nominated to this node",
                                                  found.claim));
        explanation.objects.push_back(user);
    }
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
    restrictions.inUse = reasonFor(cause::VolumeClaim{ClaimFault::InUse}, state.cluster().release());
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
    return isClaimInUse(*restrictions, node) ? Status::unschedulable(restrictions->inUse) : Status::success();
}

std::vector<Cause> VolumeRestrictions::causes(const CycleState& state, const NodeInfo& node) const {
    std::vector<Cause> found;
    if (const auto [volume, holder] = findDiskConflict(state.pod(), node); volume)
        found.emplace_back(cause::DiskTaken{volume->name, volume->source->id, holder->ref(), volume->source->type});
    if (const auto* restrictions = state.find<RestrictionsState>(); restrictions && isClaimInUse(*restrictions, node))
        for (const Symbol claim : restrictions->exclusiveClaims)
            addClaimInUse(found, claim, state, node);
    return found;
}

Explanation VolumeRestrictions::explainFilter(const CycleState& state, const NodeInfo& node) const {
    Explanation explanation =
        explainCauses(causes(state, node), state.pod().meta.ns,
                      state.find<RestrictionsState>() ? "No pod here holds one of this pod's disks"
                                                      : "Its Filter cannot work without its PreFilter");
    for (const Cause& each : explanation.causes) {
        if (const auto* taken = std::get_if<cause::DiskTaken>(&each))
            explainDiskTaken(*taken, explanation);
        else
            explainClaimInUse(std::get<cause::VolumeClaim>(each), state, explanation);
    }
    if (!explanation.causes.empty() && std::holds_alternative<cause::VolumeClaim>(explanation.causes.back()))
        explanation.details.emplace_back("ReadWriteOncePod allows one pod in the whole cluster. ReadWriteOnce allows "
                                         "one node, with any number of pods on it.");
    return explanation;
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
