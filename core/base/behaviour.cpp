#include "core/base/behaviour.h"

#include "core/base/behaviour_table.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace schedlab {
namespace releases {
namespace {

constexpr Minors between(int first, int last) {
    return {((2U << static_cast<unsigned>(last - first)) - 1) << static_cast<unsigned>(first - oldest)};
}
constexpr Minors from(int first) {
    return between(first, newest);
}
constexpr Minors before(int end) {
    return between(oldest, end - 1);
}
constexpr Minors always = from(oldest);
constexpr Minors never;
constexpr Minors allBut(int one) {
    return {always.bits & ~between(one, one).bits};
}

constexpr Row gate(Behaviour behaviour, std::string_view name, Minors on, Minors known, Minors settable,
                   std::string_view meaning, std::optional<Behaviour> needs = {}) {
    return {behaviour, name, on, meaning, needs, known, settable};
}
constexpr Row rule(Behaviour behaviour, std::string_view name, Minors holds, std::string_view meaning,
                   std::optional<Behaviour> needs = {}) {
    return {behaviour, name, holds, meaning, needs, never, never};
}

using enum Behaviour;

// A gate gives where it is on by default, where it is known, and where it can be set.
constexpr std::array behaviourRows{
    gate(MatchLabelKeysInPodAffinity, "MatchLabelKeysInPodAffinity", from(31), always, before(33),
         "matchLabelKeys and mismatchLabelKeys of pod affinity count"),
    gate(MatchLabelKeysInPodTopologySpread, "MatchLabelKeysInPodTopologySpread", always, always, always,
         "matchLabelKeys of a spread constraint count"),
    gate(MatchLabelKeysInPodTopologySpreadSelectorMerge, "MatchLabelKeysInPodTopologySpreadSelectorMerge", from(34),
         from(34), from(34), "The API server merges a spread constraint's matchLabelKeys into its selector",
         MatchLabelKeysInPodTopologySpread),
    gate(InPlacePodVerticalScaling, "InPlacePodVerticalScaling", from(33), always, before(35),
         "A running container counts with what its status reports during a resize"),
    gate(PodLevelResources, "PodLevelResources", from(34), from(32), from(32), "A pod's own spec.resources count"),
    gate(InPlacePodLevelResourcesVerticalScaling, "InPlacePodLevelResourcesVerticalScaling", from(36), from(35),
         from(35), "Pod-level requests count with what the pod's status reports during a resize", PodLevelResources),
    gate(ImageVolume, "ImageVolume", from(35), from(31), between(31, 35), "A pod can mount an image as a volume"),
    gate(VolumeAttributesClass, "VolumeAttributesClass", from(34), always, before(36),
         "A claim binds only to a volume of its volumeAttributesClassName"),
    gate(VolumeCapacityPriority, "VolumeCapacityPriority", never, before(33), before(33),
         "VolumeBinding scores existing volumes, and prefers the tightest"),
    gate(StorageCapacityScoring, "StorageCapacityScoring", from(37), from(33), from(33),
         "VolumeBinding scores volumes and storage pools, and prefers the most room"),
    gate(VolumeLimitScaling, "VolumeLimitScaling", from(37), from(35), from(35),
         "A pod can be kept off nodes that lack the CSI driver of its volumes"),
    gate(DynamicResourceAllocation, "DynamicResourceAllocation", from(34), always, before(35),
         "DynamicResources is a default plugin, and a pod's resourceClaims count"),
    gate(DRAPrioritizedList, "DRAPrioritizedList", from(34), from(33), from(33),
         "A device request can list alternatives under firstAvailable", DynamicResourceAllocation),
    gate(DRAAdminAccess, "DRAAdminAccess", from(34), from(32), between(32, 35),
         "A request with adminAccess can have devices that are in use", DynamicResourceAllocation),
    gate(DRASchedulerFilterTimeout, "DRASchedulerFilterTimeout", from(34), from(34), from(34),
         "The search for devices on a node ends after filterTimeout", DynamicResourceAllocation),
    gate(DRADeviceTaints, "DRADeviceTaints", from(36), from(33), from(33),
         "A tainted device needs a toleration in the request", DynamicResourceAllocation),
    gate(DRADeviceTaintRules, "DRADeviceTaintRules", from(37), from(35), from(35),
         "A DeviceTaintRule taints the devices that it selects", DRADeviceTaints),
    gate(DRAPartitionableDevices, "DRAPartitionableDevices", from(36), from(33), from(33),
         "Devices draw on shared counters, and may each name their nodes", DynamicResourceAllocation),
    gate(DRAConsumableCapacity, "DRAConsumableCapacity", from(36), from(34), from(34),
         "A device with allowMultipleAllocations is shared by capacity", DynamicResourceAllocation),
    gate(DRAExtendedResource, "DRAExtendedResource", from(36), from(34), from(34),
         "Devices of a class stand in for the extended resource that it names", DynamicResourceAllocation),
    gate(DRADeviceBindingConditions, "DRADeviceBindingConditions", from(36), from(34), from(34),
         "A pod waits in PreBind for the bindingConditions of its devices", DynamicResourceAllocation),
    gate(NodeDeclaredFeatures, "NodeDeclaredFeatures", from(36), from(35), from(35),
         "A pod goes only to nodes that declare the features that it needs"),
    gate(ContainerRestartRules, "ContainerRestartRules", from(35), from(34), from(34),
         "A container can have restartPolicyRules"),
    gate(RestartAllContainersOnContainerExits, "RestartAllContainersOnContainerExits", from(36), from(35), from(35),
         "A container can have a RestartAllContainers rule", ContainerRestartRules),
    gate(TaintTolerationComparisonOperators, "TaintTolerationComparisonOperators", never, from(35), from(35),
         "A toleration can compare numbers with Gt and Lt"),
    gate(MaxUnavailableStatefulSet, "MaxUnavailableStatefulSet", never, always, always,
         "A StatefulSet's rollout can replace several pods at once"),
    gate(SchedulerQueueingHints, "SchedulerQueueingHints", from(32), always, before(34),
         "A rejected pod is tried again only after a change that might help it"),
    gate(SchedulerPopFromBackoffQ, "SchedulerPopFromBackoffQ", from(33), from(33), from(33),
         "An idle scheduler tries a pod again before its backoff ends"),

    rule(InTreeLimitPluginsByDefault, "InTreeLimitPluginsByDefault", before(31),
         "EBSLimits, GCEPDLimits and AzureDiskLimits are default filters"),
    rule(AttachLimitsFromNodeAllocatable, "AttachLimitsFromNodeAllocatable", before(32),
         "attachable-volumes-* in a node's allocatable limit its volumes, beside its CSINode"),
    rule(VolumeAttachmentsCount, "VolumeAttachmentsCount", from(32),
         "A VolumeAttachment that no pod uses takes up the attach limit"),
    rule(DriversOptInToBeingRequired, "DriversOptInToBeingRequired", from(36),
         "Only a CSIDriver with preventPodSchedulingIfMissing must be on the node", VolumeLimitScaling),
    rule(VolumeHostnameIsOnlyALabel, "VolumeHostnameIsOnlyALabel", from(32),
         "The hostname in a local volume's node affinity is matched with node labels, and not taken for a node's name"),
    rule(SidecarsInResidentScore, "SidecarsInResidentScore", from(32),
         "When NodeResourcesFit scores, the pods on a node count with their native sidecars"),
    rule(SidecarHostPorts, "SidecarHostPorts", from(34), "The host ports of native sidecars count"),
    rule(BalanceSkipsPodsWithoutRequests, "BalanceSkipsPodsWithoutRequests", from(33),
         "BalancedAllocation skips a pod that requests none of its resources"),
    rule(BalanceByDifference, "BalanceByDifference", from(36),
         "BalancedAllocation scores how much the pod improves a node's balance"),
    rule(ResizeReadsStatusResources, "ResizeReadsStatusResources", from(32),
         "During a resize, the resources in a container's status count", InPlacePodVerticalScaling),
    rule(ResizeCountsAllocation, "ResizeCountsAllocation", from(33),
         "During a resize, allocatedResources count beside those, sidecars are resized too, and a condition says "
         "Infeasible",
         InPlacePodVerticalScaling),
    rule(ResizeSumsBeforeComparing, "ResizeSumsBeforeComparing", from(37),
         "During a resize, spec, allocation and status are each summed over the containers before the largest is "
         "taken",
         InPlacePodVerticalScaling),
    rule(OversizedRequestIsUnresolvable, "OversizedRequestIsUnresolvable", from(34),
         "Preemption passes over a node whose allocatable is below the request"),
    rule(ImageVolumesInLocality, "ImageVolumesInLocality", from(36), "ImageLocality counts the images of image volumes",
         ImageVolume),
    rule(ImageVolumesInLocalityThreshold, "ImageVolumesInLocalityThreshold", from(37),
         "Image volumes raise ImageLocality's upper threshold as containers do", ImageVolume),
    rule(ResourceApiV1beta1, "ResourceApiV1beta1", from(32), "resource.k8s.io/v1beta1 can be served",
         DynamicResourceAllocation),
    rule(ResourceApiV1beta2, "ResourceApiV1beta2", from(33), "resource.k8s.io/v1beta2 can be served",
         DynamicResourceAllocation),
    rule(ResourceApiV1, "ResourceApiV1", from(34), "resource.k8s.io/v1 is served", DynamicResourceAllocation),
    rule(AllDevicesNeedsOne, "AllDevicesNeedsOne", from(33), "allocationMode All needs at least one device",
         DynamicResourceAllocation),
    rule(DynamicResourcesScores, "DynamicResourcesScores", from(35),
         "DynamicResources prefers the nodes that give the earlier alternatives of firstAvailable",
         DynamicResourceAllocation),
    rule(WholeDevicePools, "WholeDevicePools", from(35), "Incomplete and invalid pools of devices are passed over",
         DynamicResourceAllocation),
    rule(CountersInOwnSlice, "CountersInOwnSlice", from(35), "Shared counters have a ResourceSlice of their own",
         DRAPartitionableDevices),
    rule(ExtendedResourcesFromDevicesScored, "ExtendedResourcesFromDevicesScored", from(35),
         "NodeResourcesFit and BalancedAllocation count the devices that stand in for an extended resource",
         DRAExtendedResource),
    rule(ImplicitExtendedResources, "ImplicitExtendedResources", from(35),
         "deviceclass.resource.kubernetes.io/CLASS names a class, and devices stand in where the allocatable is 0",
         DRAExtendedResource),
    rule(AllDevicesNeedCapacity, "AllDevicesNeedCapacity", from(37),
         "allocationMode All fails when one matching device lacks capacity", DRAConsumableCapacity),
    rule(DistinctAttributeWithinRequest, "DistinctAttributeWithinRequest", from(37),
         "distinctAttribute holds among the devices of one request", DRAConsumableCapacity),
    rule(CountersGivenBack, "CountersGivenBack", from(37),
         "The search for devices gives back the counters of a device that it passes over", DRAPartitionableDevices),
    rule(AllDevicesBacktrack, "AllDevicesBacktrack", from(33),
         "When allocationMode All fails, earlier requests try other devices", DynamicResourceAllocation),
    rule(AdminAccessOncePerClaim, "AdminAccessOncePerClaim", from(34),
         "A device with adminAccess is not given twice to one claim", DRAAdminAccess),
    rule(TaintRulesNeedNoGate, "TaintRulesNeedNoGate", between(33, 34),
         "A DeviceTaintRule applies without a gate of its own", DRADeviceTaints),
    rule(CapacityOfOwnDeviceOnly, "CapacityOfOwnDeviceOnly", from(35),
         "The Nth device of a request does not also need capacity on the Nth device of its slice",
         DRAConsumableCapacity),
    rule(DistinctAttributeByValue, "DistinctAttributeByValue", from(35),
         "distinctAttribute compares values, and does not just forbid the same device", DRAConsumableCapacity),
    rule(SharesDrawCountersOnce, "SharesDrawCountersOnce", from(35),
         "Only the first share of a device draws on its counters", DRAConsumableCapacity),
    rule(SharesHoldCounters, "SharesHoldCounters", from(36), "A shared device keeps its counters from later claims",
         DRAConsumableCapacity),
    rule(DevicesPickedInOrder, "DevicesPickedInOrder", from(36),
         "The search tries each set of devices for a request once, not in every order", DynamicResourceAllocation),
    rule(InitContainersReuseDevices, "InitContainersReuseDevices", from(35),
         "Init containers share the devices that stand in for an extended resource", DRAExtendedResource),
    rule(RuledOutNodesInMessage, "RuledOutNodesInMessage", from(32),
         "The message counts the nodes that a PreFilter ruled out"),
    rule(VolumeAffinityMessageNamesVolume, "VolumeAffinityMessageNamesVolume", from(33),
         "The message says that a node didn't match PersistentVolume's node affinity"),
    rule(TaintMessageWithoutTaint, "TaintMessageWithoutTaint", from(34),
         "The message does not name the untolerated taint"),
    rule(ReadWriteOncePodMessageSaysInUse, "ReadWriteOncePodMessageSaysInUse", from(34),
         "The message says that a ReadWriteOncePod claim is already in use"),
    rule(DeallocationMessageWithoutClaims, "DeallocationMessageWithoutClaims", allBut(33),
         "The message for a pod without claims says that there are no new claims to deallocate",
         DynamicResourceAllocation),
    rule(DeclaredFeaturesMessageWithoutNames, "DeclaredFeaturesMessageWithoutNames", from(36),
         "The message does not name the features that a node lacks", NodeDeclaredFeatures),
    rule(NominationInMessage, "NominationInMessage", from(37),
         "The message names the node that preemption found, and counts its victims"),
    rule(InTreeLimitPluginsAtOnePoint, "InTreeLimitPluginsAtOnePoint", before(31),
         "A config can list EBSLimits, GCEPDLimits, AzureDiskLimits and CinderLimits at one extension point"),
    rule(InTreeLimitPluginsInMultiPoint, "InTreeLimitPluginsInMultiPoint", before(32),
         "A config can list EBSLimits, GCEPDLimits, AzureDiskLimits and CinderLimits in multiPoint"),
    rule(PreemptionAtPreEnqueue, "PreemptionAtPreEnqueue", from(32), "DefaultPreemption extends preEnqueue"),
    rule(DynamicResourcesArgs, "DynamicResourcesArgs", from(34),
         "The arguments of DynamicResources are read and checked"),
    rule(DynamicResourcesAtScore, "DynamicResourcesAtScore", from(35),
         "A config can list DynamicResources under score"),
    rule(NodeDeclaredFeaturesPlugin, "NodeDeclaredFeaturesPlugin", from(35),
         "A config can name the plugin NodeDeclaredFeatures"),
    rule(BindingTimeoutArg, "BindingTimeoutArg", from(35),
         "The arguments of DynamicResources have bindingTimeout, which needs DRADeviceBindingConditions"),
    rule(RatioShapeOnlyWithItsStrategy, "RatioShapeOnlyWithItsStrategy", from(36),
         "A config with requestedToCapacityRatio beside another strategy is refused"),
    rule(PlacementExtensionPoints, "PlacementExtensionPoints", from(36),
         "A profile has the extension points placementGenerate and placementScore"),
    rule(PodGroupPostFilterPoint, "PodGroupPostFilterPoint", from(37),
         "A profile has the extension point podGroupPostFilter"),
    rule(SchedulerServesLivez, "SchedulerServesLivez", from(31),
         "kube-scheduler serves /livez and /readyz beside /healthz"),
    rule(EksSchedulerSetting, "EksSchedulerSetting", from(31),
         "EKS lets a cluster set the scoringStrategy of NodeResourcesFit"),
};

constexpr bool isInOrder() {
    for (std::size_t index = 0; index < behaviourRows.size(); ++index) {
        const Row& row = behaviourRows[index];
        if (static_cast<std::size_t>(row.behaviour) != index || (row.needs && *row.needs >= row.behaviour))
            return false;
    }
    return true;
}
static_assert(isInOrder(), "Rows follow the enum, and come after the rows that they need");

constexpr std::array backportRows{
    Backport{VolumeHostnameIsOnlyALabel, 30, 7},
    Backport{VolumeHostnameIsOnlyALabel, 31, 3},
    Backport{SidecarHostPorts, 33, 6},
};

const Row& rowOf(Behaviour behaviour) {
    return behaviourRows.at(static_cast<std::size_t>(behaviour));
}

bool holdsByDefault(const Row& row, int minorNumber) {
    return row.holds.contains(minorNumber) && (!row.needs || holdsByDefault(rowOf(*row.needs), minorNumber));
}

} // namespace

std::span<const Row> rows() {
    return behaviourRows;
}

std::span<const Backport> backports() {
    return backportRows;
}

} // namespace releases

std::string_view toString(Behaviour behaviour) {
    return releases::rowOf(behaviour).name;
}

std::optional<Behaviour> findBehaviour(std::string_view name) {
    const auto found = std::ranges::find(releases::rows(), name, &releases::Row::name);
    return found == releases::rows().end() ? std::nullopt : std::optional(found->behaviour);
}

std::string_view describe(Behaviour behaviour) {
    return releases::rowOf(behaviour).meaning;
}

bool isFeatureGate(Behaviour behaviour) {
    return releases::rowOf(behaviour).known.bits != 0;
}

std::string describeReleasesWith(Behaviour behaviour) {
    const auto holds = [&](int number) { return releases::holdsByDefault(releases::rowOf(behaviour), number); };
    std::vector<std::string> spans;
    for (int first = releases::oldest; first <= releases::newest; ++first) {
        if (!holds(first))
            continue;
        int last = first;
        while (last < releases::newest && holds(last + 1))
            ++last;
        spans.push_back(last == releases::newest ? fmt::format("from 1.{}", first)
                        : last == first          ? fmt::format("in 1.{}", first)
                                                 : fmt::format("in 1.{} to 1.{}", first, last));
        first = last;
    }
    return spans.empty() ? "in no release" : fmt::to_string(fmt::join(spans, " and "));
}

std::string describeNeedFor(Behaviour gate) {
    return fmt::format("That needs the feature gate {}, which is on by default {}", toString(gate),
                       describeReleasesWith(gate));
}

std::vector<Behaviour> settableGates(const Release& release) {
    std::vector<Behaviour> gates;
    for (const releases::Row& row : releases::rows())
        if (release.canSet(row.behaviour))
            gates.push_back(row.behaviour);
    return gates;
}

std::vector<Behaviour> differences(const Release& left, const Release& right) {
    std::vector<Behaviour> found;
    for (const releases::Row& row : releases::rows())
        if (left.has(row.behaviour) != right.has(row.behaviour))
            found.push_back(row.behaviour);
    return found;
}

} // namespace schedlab
