#pragma once

#include "core/base/release.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace schedlab {

/// One thing that differs between releases or by a feature gate. The table in behaviour.cpp says where each holds,
/// and what it means; no version is compared anywhere else.
enum class Behaviour : std::uint8_t {
    // Feature gates, under their own names. While one is off, the API server drops the fields that it guards.
    MatchLabelKeysInPodAffinity,
    MatchLabelKeysInPodTopologySpread,
    MatchLabelKeysInPodTopologySpreadSelectorMerge,
    InPlacePodVerticalScaling,
    PodLevelResources,
    InPlacePodLevelResourcesVerticalScaling,
    ImageVolume,
    VolumeAttributesClass,
    VolumeCapacityPriority,
    StorageCapacityScoring,
    VolumeLimitScaling,
    DynamicResourceAllocation,
    DRAPrioritizedList,
    DRAAdminAccess,
    DRASchedulerFilterTimeout,
    DRADeviceTaints,
    DRADeviceTaintRules,
    DRAPartitionableDevices,
    DRAConsumableCapacity,
    DRAExtendedResource,
    DRADeviceBindingConditions,
    NodeDeclaredFeatures,
    ContainerRestartRules,
    RestartAllContainersOnContainerExits,
    TaintTolerationComparisonOperators,
    MaxUnavailableStatefulSet,
    SchedulerQueueingHints,
    SchedulerPopFromBackoffQ,

    // Filters and scores.
    InTreeLimitPluginsByDefault,
    AttachLimitsFromNodeAllocatable,
    VolumeAttachmentsCount,
    DriversOptInToBeingRequired,
    VolumeHostnameIsOnlyALabel,
    SidecarsInResidentScore,
    SidecarHostPorts,
    BalanceSkipsPodsWithoutRequests,
    BalanceByDifference,
    ResizeReadsStatusResources,
    ResizeCountsAllocation,
    ResizeSumsBeforeComparing,
    OversizedRequestIsUnresolvable,
    ImageVolumesInLocality,
    ImageVolumesInLocalityThreshold,

    // Devices.
    ResourceApiV1beta1,
    ResourceApiV1beta2,
    ResourceApiV1,
    AllDevicesNeedsOne,
    DynamicResourcesScores,
    WholeDevicePools,
    CountersInOwnSlice,
    ExtendedResourcesFromDevicesScored,
    ImplicitExtendedResources,
    AllDevicesNeedCapacity,
    DistinctAttributeWithinRequest,
    CountersGivenBack,
    AllDevicesBacktrack,
    AdminAccessOncePerClaim,
    TaintRulesNeedNoGate,
    CapacityOfOwnDeviceOnly,
    DistinctAttributeByValue,
    SharesDrawCountersOnce,
    SharesHoldCounters,
    DevicesPickedInOrder,
    InitContainersReuseDevices,

    // Messages.
    RuledOutNodesInMessage,
    VolumeAffinityMessageNamesVolume,
    TaintMessageWithoutTaint,
    ReadWriteOncePodMessageSaysInUse,
    DeallocationMessageWithoutClaims,
    DeclaredFeaturesMessageWithoutNames,
    NominationInMessage,

    // Configs.
    InTreeLimitPluginsAtOnePoint,
    InTreeLimitPluginsInMultiPoint,
    PreemptionAtPreEnqueue,
    DynamicResourcesArgs,
    DynamicResourcesAtScore,
    NodeDeclaredFeaturesPlugin,
    BindingTimeoutArg,
    RatioShapeOnlyWithItsStrategy,
    PlacementExtensionPoints,
    PodGroupPostFilterPoint,
    SchedulerServesLivez,
    EksSchedulerSetting,
};

/// The enumerator's name, which for a feature gate is the gate's.
std::string_view toString(Behaviour behaviour);
std::optional<Behaviour> findBehaviour(std::string_view name);
/// One sentence, without a full stop, on what holds while a release has it.
std::string_view describe(Behaviour behaviour);
/// Whether `--feature-gates` can set it on some release.
bool isFeatureGate(Behaviour behaviour);
/// Where it holds without any gate being set: "from 1.34", "in 1.30 to 1.31", "in no release".
std::string describeReleasesWith(Behaviour behaviour);
/// "That needs the feature gate X, which is on by default from 1.34".
std::string describeNeedFor(Behaviour gate);
/// The feature gates that the release lets a user set, in the table's order.
std::vector<Behaviour> settableGates(const Release& release);
/// The behaviours that one of the two has and the other has not, in the table's order.
std::vector<Behaviour> differences(const Release& left, const Release& right);

} // namespace schedlab
