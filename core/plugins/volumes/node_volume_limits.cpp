#include "core/plugins/volumes/node_volume_limits.h"

#include "core/base/behaviour.h"
#include "core/framework/cause_reason.h"
#include "core/framework/cause_words.h"
#include "core/plugins/volumes/csi_migration.h"
#include "core/plugins/volumes/pod_claims.h"
#include "core/plugins/volumes/volume_matching.h"

namespace schedlab {
namespace {

using namespace volumes;

const Reason tooManyVolumes = reasonFor(cause::AttachLimit());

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

/// A driver of the pod's volumes.
struct WantedDriver {
    Symbol name;
    /// Set when a node must have the driver.
    Reason whenMissing;
};

struct LimitsState {
    std::vector<Attachable> wanted;
    std::vector<WantedDriver> drivers;
    bool readsAllocatable = false;
    /// What every node answers when a claim is missing or foreign.
    Status failure;
    const PodVolume* failedVolume = nullptr;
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
    limits.failure = lookUpClaim(pod, volume, cluster);
    limits.failedVolume = limits.failure.isSuccess() ? nullptr : &volume;
}

WantedDriver wantedDriver(Symbol name, const Cluster& cluster) {
    const Release& release = cluster.release();
    const auto* driver = release.has(Behaviour::VolumeLimitScaling) ? cluster.find<CSIDriver>(name) : nullptr;
    const bool isRequired =
        driver && (driver->preventPodSchedulingIfMissing || !release.has(Behaviour::DriversOptInToBeingRequired));
    return {name, isRequired ? reasonFor(cause::DriverMissing{name}, release) : Reason()};
}

LimitsState findWanted(const CycleState& state) {
    const Cluster& cluster = state.cluster();
    LimitsState limits{.readsAllocatable = cluster.release().has(Behaviour::AttachLimitsFromNodeAllocatable)};
    for (const PodVolume& volume : state.pod().spec.volumes) {
        if (!mayAttach(volume) || !limits.failure.isSuccess())
            continue;
        checkVolume(limits, state.pod(), volume, cluster);
        if (const Attachable wanted = attachableFor(state.pod(), volume, cluster); !wanted.driver.empty())
            limits.wanted.push_back(wanted);
        limits.storage = &cluster.index<StorageIndex>();
        limits.use = &cluster.index<VolumeUseIndex>();
    }
    for (const Attachable& volume : limits.wanted)
        if (std::ranges::count(limits.drivers, volume.driver, &WantedDriver::name) == 0)
            limits.drivers.push_back(wantedDriver(volume.driver, cluster));
    return limits;
}

Status failureOn(const LimitsState& limits, const CSINode* csiNode) {
    const Migration* migration = limits.untranslatableMigration;
    return migration && migration->isCountedOn(csiNode) ? limits.untranslatable : limits.failure;
}

bool isMissingOn(const WantedDriver& driver, const LimitsState& limits, const CSINode* csiNode) {
    return !driver.whenMissing.empty() && !(csiNode && csiNode->findDriver(driver.name)) &&
           std::ranges::any_of(limits.wanted, [&](const Attachable& volume) {
               return volume.driver == driver.name && volume.countsOn(csiNode);
           });
}

/// A name that would be too long has the start of the driver's, and then a hash.
bool isLimitResourceOf(Symbol resource, Symbol driver) {
    constexpr std::string_view prefix = "attachable-volumes-csi-";
    constexpr std::size_t longest = 62;
    constexpr std::size_t kept = 23;
    if (!resource.str().starts_with(prefix))
        return false;
    const std::string_view rest = std::string_view(resource.str()).substr(prefix.size());
    if (prefix.size() + driver.str().size() <= longest)
        return rest == driver.str();
    return resource.str().size() == longest && driver.str().starts_with(rest.substr(0, kept));
}

struct DriverLimit {
    Symbol driver;
    std::int64_t count = 0;
    /// The CSINode that sets it, or the Node.
    const Object* source = nullptr;
};

std::optional<DriverLimit> limitOn(Symbol driver, const LimitsState& limits, const NodeInfo& node,
                                   const CSINode* csiNode) {
    if (const CSINodeDriver* listed = csiNode ? csiNode->findDriver(driver) : nullptr; listed && listed->limit)
        return DriverLimit{driver, *listed->limit, csiNode};
    if (limits.readsAllocatable)
        for (const auto& [resource, count] : node.allocatable.scalars)
            if (isLimitResourceOf(resource, driver))
                return DriverLimit{driver, count, node.node.get()};
    return std::nullopt;
}

/// What one driver has attached to a node, and what the pod would add.
struct DriverLoad {
    DriverLimit limit;
    std::vector<Attachable> attached;
    std::vector<Attachable> added;

    bool isExceeded() const { return !added.empty() && std::cmp_greater(attached.size() + added.size(), limit.count); }
};

DriverLoad loadOf(const DriverLimit& limit, const LimitsState& limits, const NodeInfo& node, const Cluster& cluster) {
    const NodeStorage& storage = limits.storage->ofNode(node.name);
    DriverLoad load{limit};
    const auto addIfNew = [&](std::vector<Attachable>& list, const Attachable& volume) {
        const auto isSame = [&volume](const Attachable& other) { return other.isSameAs(volume); };
        if (volume.driver == limit.driver && volume.countsOn(storage.csiNode) &&
            std::ranges::none_of(load.attached, isSame) &&
            (&list == &load.attached || std::ranges::none_of(list, isSame)))
            list.push_back(volume);
    };
    for (const PodInfo* other : node.pods)
        for (const PodVolume& volume : other->pod->spec.volumes)
            addIfNew(load.attached, attachableFor(*other->pod, volume, cluster));
    for (const Attachable& wanted : limits.wanted)
        addIfNew(load.added, wanted);
    if (!cluster.release().has(Behaviour::VolumeAttachmentsCount))
        return load;
    // These come last, since upstream counts a wanted volume twice when only a VolumeAttachment holds it.
    for (const VolumeAttachment* attachment : storage.attachments) {
        const auto* volume = cluster.find<PersistentVolume>(attachment->persistentVolumeName);
        if (volume && volume->source.type == VolumeType::Csi)
            addIfNew(load.attached,
                     {attachment->attacher, volume->source.id, nullptr, nullptr, volume->meta.name, attachment});
    }
    return load;
}

/// No fewer than would be attached with the pod there: within a limit, that saves looking each volume up.
std::size_t mostAttached(const LimitsState& limits, const NodeInfo& node, const NodeStorage& storage) {
    std::size_t most = limits.wanted.size() + storage.attachments.size() + limits.use->mountsOn(node.index);
    for (const NodeInfo::TrialPod& trial : node.trialPods)
        most += trial.sign > 0 ? trial.info->pod->spec.volumes.size() : 0;
    return most;
}

cause::AttachLimit causeOfLoad(const DriverLoad& load) {
    cause::AttachLimit found{load.limit.driver, std::ssize(load.added), std::ssize(load.attached), load.limit.count};
    for (const Attachable& volume : load.attached)
        if (found.holders.empty() || found.holders.back() != volume.user->ref())
            found.holders.push_back(volume.user->ref());
    return found;
}

Explanation explainLoad(const DriverLoad& load) {
    const auto& [driver, count, source] = load.limit;
    Explanation explanation{
        .summary = load.added.empty() ? fmt::format("Adds no volume of {} to those attached", driver)
                                      : describe(causeOfLoad(load)),
        .details = {fmt::format("{} {} lets {} attach {}. A volume that several pods share counts once.",
                                toString(source->kind), source->meta.name, driver, counted(count, "volume"))},
        .table = {{"Volume", "Used by"}},
        .objects = {source->ref()}};
    for (const Attachable& volume : load.attached) {
        explanation.table.push_back(
            {volume.name.str(), fmt::format("{} {}", toString(volume.user->kind), volume.user->meta.key())});
        explanation.objects.push_back(volume.user->ref());
    }
    for (const Attachable& volume : load.added)
        explanation.table.push_back({volume.name.str(), "this pod"});
    return explanation;
}

Explanation explainMissingDriver(Symbol driver, const NodeInfo& node) {
    Explanation explanation = explainCauses({cause::DriverMissing{driver}}, {});
    explanation.details = {fmt::format("The pod has a volume of CSIDriver {}, which must be running on a node before "
                                       "the pod goes there. No CSINode lists it for {}.",
                                       driver, node.name)};
    explanation.objects = {{Kind::CSIDriver, {}, driver}};
    return explanation;
}

bool raisesLimit(const CSINode& before, const CSINode& after, const Release& release) {
    return std::ranges::any_of(after.drivers, [&](const CSINodeDriver& driver) {
        const CSINodeDriver* old = before.findDriver(driver.name);
        return old ? driver.limit.value_or(0) > old->limit.value_or(0) : release.has(Behaviour::VolumeLimitScaling);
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
    if (const Status failure = failureOn(limits, storage.csiNode); !failure.isSuccess())
        return failure;
    for (const WantedDriver& driver : limits.drivers)
        if (isMissingOn(driver, limits, storage.csiNode))
            return Status::unschedulable(driver.whenMissing);
    for (const WantedDriver& driver : limits.drivers)
        if (const auto limit = limitOn(driver.name, limits, node, storage.csiNode);
            limit && std::cmp_greater(mostAttached(limits, node, storage), limit->count) &&
            loadOf(*limit, limits, node, state.cluster()).isExceeded())
            return Status::unschedulable(tooManyVolumes);
    return Status::success();
}

std::vector<Cause> NodeVolumeLimits::causes(const CycleState& state, const NodeInfo& node) const {
    const auto& limits = state.read<LimitsState>();
    if (limits.failedVolume) {
        const Symbol claim = claimNameOf(state.pod(), *limits.failedVolume);
        return {cause::VolumeClaim{limits.failure.isError() ? ClaimFault::NotOwned : ClaimFault::Missing, claim}};
    }
    const CSINode* csiNode = limits.storage ? limits.storage->ofNode(node.name).csiNode : nullptr;
    std::vector<Cause> found;
    if (!failureOn(limits, csiNode).isSuccess())
        return found;
    for (const WantedDriver& driver : limits.drivers)
        if (isMissingOn(driver, limits, csiNode))
            found.emplace_back(cause::DriverMissing{driver.name});
    for (const WantedDriver& driver : limits.drivers)
        if (const auto limit = limitOn(driver.name, limits, node, csiNode))
            if (const DriverLoad load = loadOf(*limit, limits, node, state.cluster()); load.isExceeded())
                found.emplace_back(causeOfLoad(load));
    return found;
}

Explanation NodeVolumeLimits::explainFilter(const CycleState& state, const NodeInfo& node) const {
    const auto& limits = state.read<LimitsState>();
    if (limits.failedVolume)
        return explainFailedLookUp(state.pod(), *limits.failedVolume, state.cluster());
    const CSINode* csiNode = limits.storage ? limits.storage->ofNode(node.name).csiNode : nullptr;
    if (const Status failure = failureOn(limits, csiNode); !failure.isSuccess())
        return {.summary = "The pod's volumes cannot be counted: " + failure.message()};
    if (limits.drivers.empty())
        return {.summary = "No volume of the pod is attached by a CSI driver"};
    Explanation explanation{.summary = "The node has no CSINode, so no limit is known"};
    if (csiNode)
        explanation = {.summary = fmt::format("The node's CSINode sets no limit for {}", limits.drivers[0].name),
                       .objects = {csiNode->ref()}};
    for (const WantedDriver& driver : limits.drivers) {
        const auto limit = limitOn(driver.name, limits, node, csiNode);
        if (!limit)
            continue;
        const DriverLoad load = loadOf(*limit, limits, node, state.cluster());
        explanation = explainLoad(load);
        if (load.isExceeded())
            break;
    }
    std::vector<Cause> found = causes(state, node);
    if (const auto* missing = found.empty() ? nullptr : std::get_if<cause::DriverMissing>(&found.front()))
        explanation = explainMissingDriver(missing->driver, node);
    explanation.causes = std::move(found);
    return explanation;
}

EventInterest NodeVolumeLimits::interest() const {
    return {.kinds = {Kind::CSINode, Kind::PersistentVolumeClaim, Kind::VolumeAttachment},
            .podLeaving = true,
            .waitsFor = "a node that can attach another volume"};
}

bool NodeVolumeLimits::isWorthRetrying(const ClusterEvent& event, const PodInfo& pod, const Cluster& cluster) const {
    if (event.isPodLeaving())
        return std::ranges::any_of(event.old<Pod>()->spec.volumes, mayAttach);
    if (const auto* csiNode = event.now<CSINode>())
        return !event.before || raisesLimit(*event.old<CSINode>(), *csiNode, cluster.release());
    if (const auto* claim = event.now<PersistentVolumeClaim>())
        return !event.before && usesClaim(*pod.pod, *claim, true);
    const auto* detached = event.after ? nullptr : event.old<VolumeAttachment>();
    return detached && std::ranges::any_of(pod.pod->spec.volumes, [detached](const PodVolume& volume) {
               const Migration* migration = inlineMigration(volume);
               return !volume.claimName.empty() || (migration && migration->driver == detached->attacher);
           });
}

} // namespace schedlab
