// The feature gates of 1.30 to 1.36 that are no Behaviour, so that a cluster's whole flag can be passed as it is.
#include "core/base/behaviour_table.h"

#include <string>

namespace schedlab::releases {
namespace {

/// These can change where or when a pod runs. Every name stands between spaces.
constexpr std::string_view gatesNotModelled =
    " AllAlpha AllBeta CSIMigrationPortworx DRAControlPlaneController DRAListTypeAttributes "
    "DRANodeAllocatableResources DRAWorkloadResourceClaims GangScheduling GenericWorkload "
    "InPlacePodVerticalScalingAllocatedStatus InPlacePodVerticalScalingInitContainers InTreePluginAWSUnregister "
    "InTreePluginAzureDiskUnregister InTreePluginGCEUnregister InTreePluginOpenStackUnregister "
    "JobPodReplacementPolicy NodeInclusionPolicyInPodTopologySpread NominatedNodeNameForExpectation "
    "OpportunisticBatching PDBUnhealthyPodEvictionPolicy PodDeletionCost PodDisruptionConditions PodIndexLabel "
    "PodTopologyLabelsAdmission SchedulerAsyncPreemption SidecarContainers StatefulSetStartOrdinal "
    "TopologyAwareWorkloadScheduling UserNamespacesHostNetworkSupport WorkloadAwarePreemption WorkloadWithJob ";

constexpr std::string_view gatesWithoutBearing =
    " APIListChunking APIPriorityAndFairness APIResponseCompression APIServerIdentity APIServerTracing "
    "APIServingWithRoutine AdmissionWebhookMatchConditions AggregatedDiscoveryEndpoint "
    "AggregatedDiscoveryRemoveBetaType AllowDNSOnlyNodeCSR AllowInsecureKubeletCertificateSigningRequests "
    "AllowOverwriteTerminationGracePeriodSeconds AllowParsingUserUIDFromCertAuth AllowServiceExternalIPs "
    "AllowUnsafeMalformedObjectDeletion AnonymousAuthConfigurableEndpoints AnyVolumeDataSource AppArmor "
    "AppArmorFields AuthorizeNodeWithSelectors AuthorizePodWebsocketUpgradeCreatePermission AuthorizeWithSelectors "
    "BtreeWatchCache CBORServingAndStorage CPUCFSQuotaPeriod CPUManager CPUManagerPolicyAlphaOptions "
    "CPUManagerPolicyBetaOptions CPUManagerPolicyOptions CRDObservedGenerationTracking CRDValidationRatcheting "
    "CRIListStreaming CSIServiceAccountTokenSecrets CSIVolumeHealth ChangeContainerStatusOnKubeletRestart "
    "ClearingNominatedNodeNameAfterBinding ClientsAllowCBOR ClientsPreferCBOR "
    "CloudControllerManagerWatchBasedRoutesReconciliation CloudControllerManagerWebhook CloudDualStackNodeIPs "
    "ClusterTrustBundle ClusterTrustBundleProjection ComponentFlagz ComponentSLIs ComponentStatusz "
    "ConcurrentWatchObjectDecode ConsistentListFromCache ConstrainedImpersonation ContainerCheckpoint "
    "ContainerStopSignals ContextualLogging ControllerManagerReleaseLeaderElectionLockOnExit "
    "CoordinatedLeaderElection CronJobsScheduledAnnotation CrossNamespaceVolumeDataSource CustomCPUCFSQuotaPeriod "
    "CustomResourceFieldSelectors DRAResourceClaimDeviceStatus DRAResourceClaimGranularStatusAuthorization "
    "DRAResourcePoolStatus DeclarativeValidation DeclarativeValidationBeta DeclarativeValidationTakeover "
    "DeploymentReplicaSetTerminatingReplicas DetectCacheInconsistency DevicePluginCDIDevices "
    "DisableAllocatorDualWrite DisableCPUQuotaWithExclusiveCPUs DisableCloudProviders "
    "DisableKubeletCloudCredentialProviders DisableNodeKubeProxyVersion ElasticIndexedJob EnvFiles EventedPLEG "
    "ExecProbeTimeout ExtendWebSocketsToKubelet ExternalServiceAccountTokenSigner GitRepoVolumeDriver "
    "GracefulNodeShutdown GracefulNodeShutdownBasedOnPodPriority HPAConfigurableTolerance HPAScaleToZero "
    "HonorPVReclaimPolicy HostnameOverride ImageMaximumGCAge ImageVolumeWithDigest InOrderInformers "
    "InPlacePodVerticalScalingExclusiveCPUs InPlacePodVerticalScalingExclusiveMemory InTreePluginAzureFileUnregister "
    "InTreePluginPortworxUnregister InTreePluginvSphereUnregister InformerResourceVersion JobBackoffLimitPerIndex "
    "JobManagedBy JobPodFailurePolicy JobReadyPods JobSuccessPolicy KMSv1 KMSv2 KMSv2KDF "
    "KubeProxyDrainingTerminatingNodes KubeletCgroupDriverFromCRI KubeletCrashLoopBackOffMax "
    "KubeletEnsureSecretPulledImages KubeletFineGrainedAuthz KubeletInUserNamespace KubeletPSI "
    "KubeletPodResourcesDynamicResources KubeletPodResourcesGet KubeletPodResourcesListUseActivePods "
    "KubeletRegistrationGetOnExistsOnly KubeletSeparateDiskGC KubeletServiceAccountTokenForCredentialProviders "
    "KubeletTracing LegacyServiceAccountTokenCleanUp ListFromCacheSnapshot LoadBalancerIPMode "
    "LocalStorageCapacityIsolationFSQuotaMonitoring LogarithmicScaleDown LoggingAlphaOptions LoggingBetaOptions "
    "ManifestBasedAdmissionControlConfig MemoryManager MemoryQoS MinDomainsInPodTopologySpread "
    "MultiCIDRServiceAllocator MutableCSINodeAllocatableCount MutablePVNodeAffinity "
    "MutablePodResourcesForSuspendedJobs MutableSchedulingDirectivesForSuspendedJobs MutatingAdmissionPolicy "
    "NFTablesProxyMode NativeHistograms NewVolumeManagerReconstruction NodeLogQuery NodeOutOfServiceVolumeDetach "
    "NodeSwap OpenAPIEnums OrderedNamespaceDeletion PLEGOnDemandRelist PersistentVolumeClaimUnusedSinceTime "
    "PersistentVolumeLastPhaseTransitionTime PodAndContainerStatsFromCRI PodCertificateRequest PodHostIPs "
    "PodLevelResourceManagers PodLifecycleSleepAction PodLifecycleSleepActionAllowZero PodLogsQuerySplitStreams "
    "PodObservedGenerationTracking PodReadyToStartContainersCondition PodSchedulingReadiness PodsAPI "
    "PortForwardWebsockets PreferSameTrafficDistribution PreventStaticPodAPIReferences ProcMountType QOSReserved "
    "ReadWriteOncePod RecoverVolumeExpansionFailure RecursiveReadOnlyMounts ReduceDefaultCrashLoopBackOffDecay "
    "RelaxedDNSSearchValidation RelaxedEnvironmentVariableValidation RelaxedServiceNameValidation "
    "ReloadKubeletClientCAFile ReloadKubeletServerCertificateFile RemainingItemCount RemoteRequestHeaderUID "
    "ResilientWatchCacheInitialization ResourceHealthStatus ResourceHealthStatusMessage RetryGenerateName "
    "RotateKubeletServerCertificate RuntimeClassInImageCriAPI RuntimeClassInImageCriApi SELinuxChangePolicy "
    "SELinuxMount SELinuxMountReadWriteOncePod SchedulerAsyncAPICalls SeparateCacheWatchRPC "
    "SeparateTaintEvictionController ServerSideApply ServerSideFieldValidation ServiceAccountNodeAudienceRestriction "
    "ServiceAccountTokenJTI ServiceAccountTokenNodeBinding ServiceAccountTokenNodeBindingValidation "
    "ServiceAccountTokenPodNodeInfo ServiceCIDRStatusFieldWiping ServiceTrafficDistribution ShardedListAndWatch "
    "SizeBasedListCostEstimate SizeMemoryBackedVolumes StableLoadBalancerNodeSet StaleControllerConsistencyDaemonSet "
    "StaleControllerConsistencyJob StaleControllerConsistencyReplicaSet StaleControllerConsistencyStatefulSet "
    "StatefulSetAutoDeletePVC StatefulSetSemanticRevisionComparison StorageNamespaceIndex StorageVersionAPI "
    "StorageVersionHash StorageVersionMigrator StreamingCollectionEncodingToJSON "
    "StreamingCollectionEncodingToProtobuf StrictCostEnforcementForVAP StrictCostEnforcementForWebhooks "
    "StrictIPCIDRValidation StructuredAuthenticationConfiguration StructuredAuthenticationConfigurationEgressSelector"
    " StructuredAuthenticationConfigurationJWKSMetrics StructuredAuthorizationConfiguration SupplementalGroupsPolicy "
    "SystemdWatchdog TokenRequestServiceAccountUIDValidation TopologyAwareHints TopologyManagerPolicyAlphaOptions "
    "TopologyManagerPolicyBetaOptions TopologyManagerPolicyOptions TranslateStreamCloseWebsocketRequests "
    "UnauthenticatedHTTP2DOSMitigation UnknownVersionInteroperabilityProxy UserNamespacesPodSecurityStandards "
    "UserNamespacesSupport ValidatingAdmissionPolicy VolumeBindMountOptions WatchCacheInitializationPostStartHook "
    "WatchFromStorageWithoutResourceVersion WatchList WatchListClient WinDSR WinOverlay WindowsCPUAndMemoryAffinity "
    "WindowsGracefulNodeShutdown WindowsHostNetwork ";

} // namespace

OtherGate otherGate(std::string_view name) {
    if (name.find(' ') != std::string_view::npos)
        return OtherGate::Unknown;
    const std::string word = ' ' + std::string(name) + ' ';
    if (gatesNotModelled.find(word) != std::string_view::npos)
        return OtherGate::NotModelled;
    return gatesWithoutBearing.find(word) != std::string_view::npos ? OtherGate::NoBearingOnScheduling
                                                                    : OtherGate::Unknown;
}

} // namespace schedlab::releases
