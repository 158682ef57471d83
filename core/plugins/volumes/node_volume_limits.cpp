#include "core/plugins/volumes/node_volume_limits.h"

#include "core/plugins/volumes/csi_migration.h"
#include "core/plugins/volumes/pod_claims.h"
#include "core/plugins/volumes/volume_matching.h"

namespace schedlab {
namespace {

using namespace volumes;

const Reason tooManyVolumes{"node(s) exceed max volume count"};

/// A volume as a CSI driver counts it.
struct Attachable {
    Symbol driver;
    /// Its volumeHandle; or, for a claim that has no volume yet, the claim.
    Symbol handle;
    const PersistentVolumeClaim* unboundClaim = nullptr;
    /// Set for an in-tree volume, which counts only on some nodes.
    const Migration* migration = nullptr;
    /// For explanations: its claim, or its name in the pod; and the pod, or the VolumeAttachment.
    Symbol name;
    const Object* user = nullptr;

    bool isSameAs(const Attachable& other) const {
        return driver == other.driver && handle == other.handle && unboundClaim == other.unboundClaim;
    }
    bool countsOn(const CSINode* node) const { return !driver.empty() && (!migration || migration->isCountedOn(node)); }
};

struct LimitsState {
    std::vector<Attachable> wanted;
    /// What every node answers when a claim is missing or foreign.
    Status failure;
    Symbol missingClaim;
    /// The error for a disk that the pod names and its driver cannot, on the nodes that count such disks.
    Status untranslatable;
    const Migration* untranslatableMigration = nullptr;
    const StorageIndex* storage = nullptr;
    const VolumeUseIndex* use = nullptr;
};

const Migration* inlineMigration(const PodVolume& volume) {
    return volume.source ? migrationOf(volume.source->type) : nullptr;
}

bool mayAttach(const PodVolume& volume) {
    return volume.usesClaim() || inlineMigration(volume);
}

Attachable attachableFor(const VolumeSource& source, const Labels& labels) {
    if (source.type == VolumeType::Csi)
        return {source.driver, source.id};
    const Migration* migration = migrationOf(source.type);
    const Symbol handle = migration ? csiHandleOf(source, labels).handle : Symbol();
    return handle.empty() ? Attachable() : Attachable{migration->driver, handle, nullptr, migration};
}

Attachable attachableFor(const PersistentVolumeClaim& claim, const Cluster& cluster) {
    if (const auto* volume = cluster.find<PersistentVolume>(claim.volumeName))
        return attachableFor(volume->source, volume->meta.labels);
    const StorageClass* storageClass = classOf(claim, cluster);
    if (!storageClass)
        return {};
    const Migration* migration = migrationOf(storageClass->provisioner);
    return {migration ? migration->driver : storageClass->provisioner, {}, &claim, migration};
}

/// Its driver is empty when the volume takes no attachment.
Attachable attachableFor(const Pod& pod, const PodVolume& volume, const Cluster& cluster) {
    Attachable found;
    if (inlineMigration(volume)) {
        found = attachableFor(*volume.source, {});
        found.name = volume.name;
    } else if (const auto claim =
                   volume.usesClaim() ? findClaim(cluster, pod.meta.ns, claimNameOf(pod, volume)) : nullptr) {
        found = attachableFor(*claim, cluster);
        found.name = claim->meta.name;
    }
    found.user = &pod;
    return found;
}

void checkVolume(LimitsState& limits, const Pod& pod, const PodVolume& volume, const Cluster& cluster) {
    if (const Migration* migration = inlineMigration(volume)) {
        const std::string error = csiHandleOf(*volume.source, {}).error;
        if (!error.empty() && !limits.untranslatableMigration) {
            limits.untranslatable =
                Status::error(fmt::format("converting volume({}) from inline to csi: {}", volume.name, error));
            limits.untranslatableMigration = migration;
        }
        return;
    }
    const Symbol name = claimNameOf(pod, volume);
    if (const ClaimPtr claim = findClaim(cluster, pod.meta.ns, name); !claim) {
        limits.missingClaim = name;
        limits.failure = Status::unresolvable(Reason(
            fmt::format("looking up PVC {}/{}: {}", pod.meta.ns, name, notFound("persistentvolumeclaim", name))));
    } else if (volume.claimTemplate && !isMadeFor(*claim, pod)) {
        limits.failure = Status::error(notOwnerMessage(pod, *claim));
    }
}

LimitsState findWanted(const CycleState& state) {
    const Cluster& cluster = state.cluster();
    LimitsState limits;
    for (const PodVolume& volume : state.pod().spec.volumes) {
        if (!mayAttach(volume) || !limits.failure.isSuccess())
            continue;
        checkVolume(limits, state.pod(), volume, cluster);
        if (const Attachable wanted = attachableFor(state.pod(), volume, cluster); !wanted.driver.empty())
            limits.wanted.push_back(wanted);
        limits.storage = &cluster.index<StorageIndex>();
        limits.use = &cluster.index<VolumeUseIndex>();
    }
    return limits;
}

Status failureOn(const LimitsState& limits, const CSINode* csiNode) {
    const Migration* migration = limits.untranslatableMigration;
    return migration && migration->isCountedOn(csiNode) ? limits.untranslatable : limits.failure;
}

/// What one driver has attached to a node, and what the pod would add.
struct DriverLoad {
    std::int32_t limit = 0;
    std::vector<Attachable> attached;
    std::vector<Attachable> added;

    bool isExceeded() const { return !added.empty() && std::cmp_greater(attached.size() + added.size(), limit); }
};

DriverLoad loadOf(const CSINodeDriver& driver, const LimitsState& limits, const NodeInfo& node,
                  const Cluster& cluster) {
    const NodeStorage& storage = limits.storage->ofNode(node.name);
    DriverLoad load{*driver.limit};
    const auto addIfNew = [&](std::vector<Attachable>& list, const Attachable& volume) {
        const auto isSame = [&volume](const Attachable& other) { return other.isSameAs(volume); };
        if (volume.driver == driver.name && volume.countsOn(storage.csiNode) &&
            std::ranges::none_of(load.attached, isSame) &&
            (&list == &load.attached || std::ranges::none_of(list, isSame)))
            list.push_back(volume);
    };
    for (const PodInfo* other : node.pods)
        for (const PodVolume& volume : other->pod->spec.volumes)
            addIfNew(load.attached, attachableFor(*other->pod, volume, cluster));
    for (const Attachable& wanted : limits.wanted)
        addIfNew(load.added, wanted);
    // These come last, since upstream counts a wanted volume twice when only a VolumeAttachment holds it.
    for (const VolumeAttachment* attachment : storage.attachments) {
        const auto* volume = cluster.find<PersistentVolume>(attachment->persistentVolumeName);
        if (volume && volume->source.type == VolumeType::Csi)
            addIfNew(load.attached,
                     {attachment->attacher, volume->source.id, nullptr, nullptr, volume->meta.name, attachment});
    }
    return load;
}

bool limitsWanted(const CSINodeDriver& driver, const LimitsState& limits) {
    return driver.limit && std::ranges::find(limits.wanted, driver.name, &Attachable::driver) != limits.wanted.end();
}

/// No fewer than would be attached with the pod there: within a limit, that saves looking each volume up.
std::size_t mostAttached(const LimitsState& limits, const NodeInfo& node, const NodeStorage& storage) {
    std::size_t most = limits.wanted.size() + storage.attachments.size() + limits.use->mountsOn(node.index);
    for (const NodeInfo::TrialPod& trial : node.trialPods)
        most += trial.sign > 0 ? trial.info->pod->spec.volumes.size() : 0;
    return most;
}

Explanation explainLoad(Symbol driver, const DriverLoad& load, const CSINode& csiNode) {
    Explanation explanation{
        .summary = fmt::format("Adds {} of {}; {} of {} attached", counted(std::ssize(load.added), "volume"), driver,
                               load.attached.size(), load.limit),
        .details = {fmt::format("CSINode {} lets {} attach {}. A volume that several pods share counts once.",
                                csiNode.meta.name, driver, counted(load.limit, "volume"))},
        .table = {{"Volume", "Used by"}},
        .objects = {csiNode.ref()}};
    if (load.added.empty())
        explanation.summary = fmt::format("Adds no volume of {} to those attached", driver);
    for (const Attachable& volume : load.attached) {
        explanation.table.push_back(
            {volume.name.str(), fmt::format("{} {}", toString(volume.user->kind), volume.user->meta.key())});
        explanation.objects.push_back(volume.user->ref());
    }
    for (const Attachable& volume : load.added)
        explanation.table.push_back({volume.name.str(), "this pod"});
    return explanation;
}

bool raisesLimit(const CSINode& before, const CSINode& after) {
    return std::ranges::any_of(after.drivers, [&before](const CSINodeDriver& driver) {
        const CSINodeDriver* old = before.findDriver(driver.name);
        return old && driver.limit.value_or(0) > old->limit.value_or(0);
    });
}

} // namespace

PreFilterResult NodeVolumeLimits::preFilter(CycleState& state) const {
    return std::ranges::any_of(state.pod().spec.volumes, mayAttach) ? withoutPreFilter(state) : Status::skip();
}

Status NodeVolumeLimits::withoutPreFilter(CycleState& state) const {
    state.write(findWanted(state));
    return Status::success();
}

Status NodeVolumeLimits::filter(const CycleState& state, const NodeInfo& node) const {
    const auto& limits = state.read<LimitsState>();
    if (!limits.storage)
        return Status::success();
    const NodeStorage& storage = limits.storage->ofNode(node.name);
    if (const Status failure = failureOn(limits, storage.csiNode); !failure.isSuccess() || !storage.csiNode)
        return failure;
    for (const CSINodeDriver& driver : storage.csiNode->drivers)
        if (limitsWanted(driver, limits) && std::cmp_greater(mostAttached(limits, node, storage), *driver.limit) &&
            loadOf(driver, limits, node, state.cluster()).isExceeded())
            return Status::unschedulable(tooManyVolumes);
    return Status::success();
}

Explanation NodeVolumeLimits::explainFilter(const CycleState& state, const NodeInfo& node) const {
    const LimitsState limits = findWanted(state);
    const CSINode* csiNode = limits.storage ? limits.storage->ofNode(node.name).csiNode : nullptr;
    if (const Status failure = failureOn(limits, csiNode); !failure.isSuccess())
        return failure.isError() ? Explanation{.summary = "The pod's volumes cannot be counted: " + failure.message()}
                                 : explainMissingClaim(state.pod(), limits.missingClaim, state.cluster());
    if (limits.wanted.empty())
        return {.summary = "No volume of the pod is attached by a CSI driver"};
    if (!csiNode)
        return {.summary = "The node has no CSINode, so no limit is known"};
    Explanation explanation{.summary = fmt::format("The node's CSINode sets no limit for {}", limits.wanted[0].driver),
                            .objects = {csiNode->ref()}};
    for (const CSINodeDriver& driver : csiNode->drivers) {
        if (!limitsWanted(driver, limits))
            continue;
        const DriverLoad load = loadOf(driver, limits, node, state.cluster());
        explanation = explainLoad(driver.name, load, *csiNode);
        if (load.isExceeded())
            break;
    }
    return explanation;
}

EventInterest NodeVolumeLimits::interest() const {
    return {.kinds = {Kind::CSINode, Kind::PersistentVolumeClaim, Kind::VolumeAttachment},
            .podLeaving = true,
            .waitsFor = "a node that can attach another volume"};
}

bool NodeVolumeLimits::isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster&) const {
    if (event.isPodLeaving())
        return std::ranges::any_of(event.old<Pod>()->spec.volumes, mayAttach);
    if (const auto* csiNode = event.now<CSINode>())
        return !event.before || raisesLimit(*event.old<CSINode>(), *csiNode);
    if (const auto* claim = event.now<PersistentVolumeClaim>())
        return !event.before && usesClaim(*pod.pod, *claim, true);
    const auto* detached = event.after ? nullptr : event.old<VolumeAttachment>();
    return detached && std::ranges::any_of(pod.pod->spec.volumes, [detached](const PodVolume& volume) {
               const Migration* migration = inlineMigration(volume);
               return !volume.claimName.empty() || (migration && migration->driver == detached->attacher);
           });
}

} // namespace schedlab
