#include "core/plugins/volumes/in_tree_limits.h"

#include "core/framework/cause_reason.h"
#include "core/framework/cause_words.h"
#include "core/plugins/volumes/csi_migration.h"
#include "core/plugins/volumes/pod_claims.h"
#include "core/plugins/volumes/storage_index.h"

namespace schedlab {
namespace {

using namespace volumes;

/// A disk's own id; or, for a claim that has no volume yet, the claim.
struct InTreeDisk {
    Symbol id;
    const PersistentVolumeClaim* unboundClaim = nullptr;
    bool operator==(const InTreeDisk&) const = default;
};

bool isInTree(const PodVolume& volume, VolumeType type) {
    return volume.source && volume.source->type == type;
}

std::optional<InTreeDisk> inTreeDiskOf(const Pod& pod, const PodVolume& volume, VolumeType type,
                                       const Cluster& cluster) {
    if (isInTree(volume, type))
        return InTreeDisk{volume.source->id};
    const ClaimPtr claim = volume.usesClaim() ? findClaim(cluster, pod.meta.ns, claimNameOf(pod, volume)) : nullptr;
    if (!claim)
        return std::nullopt;
    if (const auto* bound = cluster.find<PersistentVolume>(claim->volumeName))
        return bound->source.type == type ? std::optional(InTreeDisk{bound->source.id}) : std::nullopt;
    const auto* storageClass = cluster.find<StorageClass>(claim->storageClassName.value_or(Symbol()));
    return storageClass && storageClass->provisioner == migrationOf(type)->plugin
               ? std::optional(InTreeDisk{{}, claim.get()})
               : std::nullopt;
}

/// Says whether the pod has any.
bool addInTreeDisks(std::vector<InTreeDisk>& disks, const Pod& pod, VolumeType type, const Cluster& cluster) {
    bool hasAny = false;
    for (const PodVolume& volume : pod.spec.volumes) {
        const auto disk = inTreeDiskOf(pod, volume, type, cluster);
        hasAny = hasAny || disk;
        if (disk && std::ranges::count(disks, *disk) == 0)
            disks.push_back(*disk);
    }
    return hasAny;
}

Symbol limitResourceOf(VolumeType type) {
    const std::string& plugin = migrationOf(type)->plugin.str();
    return Symbol("attachable-volumes-" + plugin.substr(plugin.find('/') + 1));
}

/// The limit of a node whose allocatable gives none.
std::int64_t assumedLimit(VolumeType type, const Node& node) {
    if (type != VolumeType::AwsElasticBlockStore)
        return type == VolumeType::Cinder ? 256 : 16;
    const Symbol* label = node.meta.labels.find(names::instanceTypeLabel);
    const std::string& name = (label ? *label : node.meta.labels.get(names::betaInstanceTypeLabel)).str();
    const bool isNitro = name.starts_with("c5") || name.starts_with("m5") || name.starts_with("r5") ||
                         name.find("t3") != std::string::npos || name.find("z1d") != std::string::npos;
    return isNitro ? 25 : 39;
}

/// None when the pod has no such disk, or the node leaves them to a CSI driver.
std::optional<cause::AttachLimit> inTreeLoad(VolumeType type, const CycleState& state, const NodeInfo& node) {
    const Cluster& cluster = state.cluster();
    std::vector<InTreeDisk> disks;
    if (!addInTreeDisks(disks, state.pod(), type, cluster) ||
        migrationOf(type)->isCountedOn(cluster.index<StorageIndex>().ofNode(node.name).csiNode))
        return std::nullopt;
    cause::AttachLimit load{limitResourceOf(type)};
    const Quantity* given = node.node->allocatable.find(load.driver);
    load.limit = given ? given->value() : assumedLimit(type, *node.node);
    disks.clear();
    for (const PodInfo* other : node.pods)
        if (addInTreeDisks(disks, *other->pod, type, cluster))
            load.holders.push_back(other->pod->ref());
    load.attached = std::ssize(disks);
    addInTreeDisks(disks, state.pod(), type, cluster);
    load.adds = std::ssize(disks) - load.attached;
    return load;
}

/// Unlike NodeVolumeLimits, this turns away even a pod that adds no disk to a node that is over its limit.
bool isOverInTreeLimit(const std::optional<cause::AttachLimit>& load) {
    return load && load->attached + load->adds > load->limit;
}

} // namespace

PreFilterResult InTreeLimits::preFilter(CycleState& state) const {
    const auto mayCount = [this](const PodVolume& volume) { return volume.usesClaim() || isInTree(volume, m_type); };
    return std::ranges::any_of(state.pod().spec.volumes, mayCount) ? Status::success() : Status::skip();
}

Status InTreeLimits::filter(const CycleState& state, const NodeInfo& node) const {
    static const Reason overLimit = reasonFor(cause::AttachLimit());
    for (const PodVolume& volume : state.pod().spec.volumes)
        if (const Status status = lookUpClaim(state.pod(), volume, state.cluster()); !status.isSuccess())
            return status;
    return isOverInTreeLimit(inTreeLoad(m_type, state, node)) ? Status::unschedulable(overLimit) : Status::success();
}

Explanation InTreeLimits::explainFilter(const CycleState& state, const NodeInfo& node) const {
    for (const PodVolume& volume : state.pod().spec.volumes)
        if (!lookUpClaim(state.pod(), volume, state.cluster()).isSuccess())
            return explainFailedLookUp(state.pod(), volume, state.cluster());
    const auto load = inTreeLoad(m_type, state, node);
    if (!load)
        return {fmt::format("No {} disk of the pod is counted here", toString(m_type))};
    Explanation explanation{.summary = describe(*load), .objects = load->holders};
    explanation.details.push_back(
        node.node->allocatable.contains(load->driver)
            ? fmt::format("The allocatable of {} has {}: {}.", node.name, load->driver, load->limit)
            : fmt::format("The allocatable of {} has no {}, so the scheduler assumes {}.", node.name, load->driver,
                          load->limit));
    if (isOverInTreeLimit(load))
        explanation.causes.emplace_back(*load);
    return explanation;
}

EventInterest InTreeLimits::interest() const {
    return {.kinds = {Kind::Node, Kind::PersistentVolumeClaim},
            .podLeaving = true,
            .waitsFor = "a node that can attach another volume"};
}

bool InTreeLimits::isWorthRetrying(const ClusterEvent& event, const PodInfo& /*pod*/, const Cluster&) const {
    return event.isPodLeaving() || !event.before;
}

} // namespace schedlab
