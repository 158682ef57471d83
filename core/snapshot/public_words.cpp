#include "core/snapshot/public_words.h"

#include "core/api/kind.h"

#include <re2/re2.h>

#include <unordered_set>

namespace schedlab {
namespace {

// Each word ends with a space.
constexpr std::string_view publicFields =
    "acceptContentTypes accessModes action activeDeadlineSeconds addedAffinity addresses adminAccess affinity aks "
    "algorithmSource allNodes allocatable allocateLoadBalancerNodePorts allocatedResourceStatuses allocatedResources "
    "allocation allocationMode allocationTimestamp allowMultipleAllocations allowVolumeExpansion allowedTopologies "
    "annotations answer apiGroup apiVersion apply arch args at attachError attachRequired attacher attachmentMetadata "
    "attempt attributes automountServiceAccountToken awsElasticBlockStore azureDisk azureFile backoffLimit "
    "backoffLimitPerIndex bcdfghjklmnpqrstvwxz2456789 bind bindTimeoutSeconds bindVerb bindingConditions "
    "bindingFailureConditions bindings bindsToNode blockOwnerDeletion bool budgets burst caData caFile cacheLag "
    "capacity cel cephfs certData certFile choices cinder claimName claimRef claims clientConnection clusterIP "
    "clusterIPs command completedIndexes completionMode completionTime completions concurrencyPolicy condition "
    "conditions config configMap configSource consolidateAfter consolidationPolicy constraints consumedCapacity "
    "consumesCounters containerPort containerStatuses containers contentType controller cordon count counters cpu "
    "create creationTimestamp csi currentHealthy currentRevision daemonEndpoints data dataSource dataSourceRef "
    "declaredFeatures default defaultConstraints defaultRequest defaultingType delayCacheUntilActive delete "
    "deletionGracePeriodSeconds deletionTimestamp description desiredHealthy detachError device deviceClassName "
    "devices disabled diskURI disruptedPods disruption disruptionsAllowed distinctAttribute dnsConfig dnsPolicy done "
    "downwardAPI driver drivers duration ecretRef effect eks emptyDir enableContentionProfiling enableHTTPS "
    "enableHttps enableProfiling enableServiceLinks enabled env envFrom ephemeral ephemeralContainerStatuses "
    "ephemeralContainers events exactly expectedPods expireAfter explanation expression extendedResourceClaimStatus "
    "extendedResourceName extenders externalID externalIPs externalName externalTrafficPolicy failed failedIndexes "
    "failedJobsHistoryLimit fc featureGates features fieldPath filter filterTimeout filterVerb finalizers "
    "firstAvailable flexVolume flocker fsGroupPolicy gate gcePersistentDisk generateName generation gitRepo gke "
    "globalDefault glusterfs gp3 gpus gracePeriodSeconds group handler hard hardPodAffinityWeight healthCheckNodePort "
    "healthzBindAddress hint hostAliases hostIP hostIPC hostIPs hostNetwork hostPID hostPath hostPort hostUsers "
    "hostname hostnameOverride httpTimeout i iB ignorable ignorePreferredTermsOfExistingPods ignoredByScheduler "
    "ignoredResourceGroups ignoredResources image imagePullPolicy imagePullSecrets images initContainerStatuses "
    "initContainers inlineVolumeSpec insecure instanceType int internalTrafficPolicy ipFamilies ipFamilyPolicy iqn "
    "iscsi jobTemplate k key keyData keyFile kind kubeconfig kubeletVersion kubernetes labelSelector labels "
    "lastHeartbeatTime lastScheduleTime lastTransitionTime leaderElect leaderElection leaseDuration leases lesson "
    "lifecycle liftGate limits livenessProbe loadBalancerClass loadBalancerIP loadBalancerSourceRanges local "
    "managedBy managedFields managedResources manualSelector match matchAttribute matchExpressions matchFields "
    "matchLabelExpressions matchLabelKeys matchLabels max maxFailedIndexes maxLimitRequestRatio maxPods maxSkew "
    "maxSurge maxUnavailable maximumVolumeSize medium memory merge message metadata metricsBindAddress min "
    "minAvailable minCandidateNodesAbsolute minCandidateNodesPercentage minDomains minReadySeconds minValues "
    "mismatchLabelKeys monitors mountOptions multiPoint name names namespace namespaceSelector namespaces networkData "
    "nfs node nodeAffinity nodeAffinityPolicy nodeAllocatableUpdatePeriodSeconds nodeCacheCapable nodeClassRef nodeID "
    "nodeInfo nodeName nodeSelector nodeSelectorTerms nodeTaintsPolicy nodeTopology nodes nominatedNodeName "
    "normalizeScore null observedGeneration onPodConditions operator options ordinals os overhead ownerReferences "
    "parallelism parameters passesAt path paused pdName perDeviceNodeSelection percentageOfNodesToScore permit "
    "persistentVolumeClaim persistentVolumeClaimRetentionPolicy persistentVolumeName persistentVolumeReclaimPolicy "
    "phase photonPersistentDisk plugin pluginConfig plugins pod podAffinity podAffinityTerm podAntiAffinity podCIDR "
    "podCIDRs podFailurePolicy podFixed podIP podIPs podInfoOnMount podInitialBackoffSeconds podManagementPolicy "
    "podMaxBackoffSeconds podReplacementPolicy pods point pool ports portworxVolume postBind postFilter preBind "
    "preEnqueue preFilter preScore preemptVerb preemptionPolicy preference preferences "
    "preferredDuringSchedulingIgnoredDuringExecution preventPodSchedulingIfMissing prioritizeVerb priority "
    "priorityClassName profiles progressDeadlineSeconds projected protocol provider providerID provisioner "
    "publishNotReadyAddresses qosClass qps question queueSort quobyte rbd readOnly readinessGates readinessProbe "
    "reason reasons reclaimPolicy recorded reference renewDeadline replicas request requestPolicy "
    "requestedToCapacityRatio requests required requiredDuringSchedulingIgnoredDuringExecution requirements "
    "requiresRepublish reserve reservedFor resize resizePolicy resource resourceClaimName resourceClaimStatuses "
    "resourceClaimTemplateName resourceClaims resourceLock resourceName resourceNamespace resourceSliceCount "
    "resourceVersion resources restartPolicy restartPolicyRules results retryPeriod reveal revisionHistoryLimit "
    "rollingUpdate rules runtimeClassName runtimeHandlers scale scaleIO schedule schedulerName schedulers scheduling "
    "schedulingGates score scoringStrategy seLinuxMount secret secretName secretNamespace securityContext seed "
    "selector selectors selfLink serverName serviceAccount serviceAccountName serviceAccountTokenInSecrets "
    "serviceName sessionAffinity sessionAffinityConfig set setHostnameAsFQDN shape shareName shareProcessNamespace "
    "sharedCounters show sizeBytes solution source spec standard start startTime startingDeadlineSeconds startupProbe "
    "startupTaints state status stdin stdinOnce steps storage storageCapacity storageClassName storageos strategy "
    "string subdomain succeeded successPolicy successfulJobsHistoryLimit suspend tab taint taints task template "
    "terminationGracePeriod terminationGracePeriodSeconds terminationMessagePath terminationMessagePolicy text "
    "timeAdded timeZone title tlsConfig to tokenRequests tolerationSeconds tolerations topologyKey topologyKeys "
    "topologySpreadConstraints trafficDistribution ttlSecondsAfterFinished tty type uid uncordon "
    "uncountedTerminatedPods unhealthyPodEvictionPolicy unreserve unschedulable unset untaint updateRevision "
    "updateStrategy updatedNumberScheduled urlPrefix used utilization value values version volumeAttributes "
    "volumeAttributesClassName volumeBindingMode volumeClaimTemplate volumeClaimTemplates volumeDevices volumeHandle "
    "volumeID volumeLifecycleModes volumeMode volumeMounts volumeName volumePath volumes volumesAttached volumesInUse "
    "vsphereVolume waiting weight whenDeleted whenScaled whenUnsatisfiable workingDir zones ";

constexpr std::string_view publicConstants =
    "All Always Available BackoffLimitExceeded Block Bound CSIDriver CSINode CSIStorageCapacity Complete "
    "CompletionsReached Container ContainerCreating CrashLoopBackOff CreateContainerConfigError CronJob "
    "DRAConsumableCapacity DRADeviceBindingConditions DRADeviceTaints DRAExtendedResource DRAPartitionableDevices "
    "DaemonSet DeadlineExceeded DefaultPreemption Deferred Delete DeletionByTaintManager Deployment DeviceClass "
    "DeviceTaintRule DiskPressure DisruptionTarget DoNotSchedule DoesNotExist DynamicResources Empty Equal "
    "ErrImagePull Etc/UTC EvictionByEvictionAPI ExactCount Exists Failed FailedCreate FailureTarget False Filesystem "
    "Gt Gte Helm Honor Ignore ImagePullBackOff Immediate In Indexed Infeasible InterPodAffinity Job "
    "KubeSchedulerConfiguration LeastAllocated LimitRange List Lost Lt Lte Memory MemoryPressure MostAllocated "
    "Namespace NetworkUnavailable Never NoExecute NoSchedule Node NodeAffinity NodePool "
    "NodeResourcesBalancedAllocation NodeResourcesFit NonIndexed NotIn OnFailure OrderedReady PIDPressure Parallel "
    "Pending PersistentVolume PersistentVolumeClaim Pod PodDisruptionBudget PodFailurePolicy PodInitializing "
    "PodResizePending PodScheduled PodTopologySpread PreemptLowerPriority PreemptionByScheduler PreferNoSchedule "
    "PriorityClass ReadOnlyMany ReadWriteMany ReadWriteOnce ReadWriteOncePod Ready Recreate Recycle Released "
    "ReplicaFailure ReplicaSet ReplicationController RequestedToCapacityRatio ResourceClaim ResourceClaimTemplate "
    "ResourceQuota ResourceSlice RestartAllContainers Retain RollingUpdate Running RuntimeClass SCTP Scenario "
    "ScheduleAnyway SchedulerError SchedulingGated Service StatefulSet StorageClass Succeeded SuccessCriteriaMet "
    "System TCP TerminatingOrFailed True UDP UTC Underutilized Unknown Unschedulable VolumeAttachment VolumeBinding "
    "WaitForFirstConsumer WhenEmpty ";

constexpr std::string_view publicQualifiedNames =
    ".deviceclass.resource.k8s.io/devices .storageclass.storage.k8s.io/persistentvolumeclaims "
    ".storageclass.storage.k8s.io/requests.storage alpha.eksctl.io/nodegroup-name amd.com/gpu "
    "app.kubernetes.io/component app.kubernetes.io/instance app.kubernetes.io/managed-by app.kubernetes.io/name "
    "app.kubernetes.io/part-of app.kubernetes.io/version apps.kubernetes.io/pod-index argocd.argoproj.io/tracking-id "
    "batch.kubernetes.io/controller-uid batch.kubernetes.io/job-completion-index batch.kubernetes.io/job-name "
    "batch.kubernetes.io/job-tracking beta.kubernetes.io/arch beta.kubernetes.io/instance-type beta.kubernetes.io/os "
    "client.authentication.k8s.io/exec cloud.google.com/gke-nodepool cloud.google.com/gke-spot "
    "controller.kubernetes.io/pod-deletion-cost demo.schedlab/refuse demo.schedlab/score "
    "deployment.kubernetes.io/revision deviceclass.resource.kubernetes.io/gpu eks.amazonaws.com/capacityType "
    "eks.amazonaws.com/nodegroup failure-domain.beta.kubernetes.io/region failure-domain.beta.kubernetes.io/zone "
    "karpenter.k8s.aws/instance-category karpenter.k8s.aws/instance-cpu karpenter.k8s.aws/instance-family "
    "karpenter.k8s.aws/instance-generation karpenter.k8s.aws/instance-gpu-count karpenter.k8s.aws/instance-gpu-name "
    "karpenter.k8s.aws/instance-memory karpenter.k8s.aws/instance-size karpenter.sh/capacity-type "
    "karpenter.sh/do-not-disrupt karpenter.sh/nodepool kops.k8s.io/instancegroup "
    "kubectl.kubernetes.io/last-applied-configuration kubernetes.azure.com/agentpool "
    "kubernetes.azure.com/scalesetpriority kubernetes.io/arch kubernetes.io/aws-ebs kubernetes.io/azure-disk "
    "kubernetes.io/azure-file kubernetes.io/cinder kubernetes.io/config.mirror kubernetes.io/gce-pd "
    "kubernetes.io/hostname kubernetes.io/job-controller kubernetes.io/metadata.name kubernetes.io/no-provisioner "
    "kubernetes.io/os kubernetes.io/portworx-volume kubernetes.io/pv-protection kubernetes.io/pvc-protection "
    "kubernetes.io/vsphere-volume kubescheduler.config.k8s.io/v1 meta.helm.sh/release-name "
    "meta.helm.sh/release-namespace node-role.kubernetes.io/control-plane node-role.kubernetes.io/master "
    "node.kubernetes.io/disk-pressure node.kubernetes.io/instance-type node.kubernetes.io/memory-pressure "
    "node.kubernetes.io/network-unavailable node.kubernetes.io/not-ready node.kubernetes.io/out-of-service "
    "node.kubernetes.io/pid-pressure node.kubernetes.io/unreachable node.kubernetes.io/unschedulable nvidia.com/gpu "
    "pv.kubernetes.io/bind-completed pv.kubernetes.io/bound-by-controller schedlab/gang schedlab/gang-size "
    "schedlab/gang-timeout-seconds schedlab/pool schedlab/runs-for schedlab/set-aside schedlab/template schedlab/v1 "
    "statefulset.kubernetes.io/pod-name storage.alpha.kubernetes.io/migrated-plugins "
    "storageclass.beta.kubernetes.io/is-default-class storageclass.kubernetes.io/is-default-class "
    "topology.disk.csi.azure.com/zone topology.ebs.csi.aws.com/zone topology.gke.io/zone topology.k8s.aws/zone-id "
    "topology.kubernetes.io/region topology.kubernetes.io/zone volume.beta.kubernetes.io/storage-class "
    "volume.kubernetes.io/selected-node ";

constexpr std::string_view publicPlainNames =
    "* 0.0.0.0 agentpool amd64 arm64 attachable-volumes-aws-ebs attachable-volumes-azure-disk "
    "attachable-volumes-cinder attachable-volumes-gce-pd cinder.csi.openstack.org controller-revision-hash "
    "controller-uid count/pods cpu csi.vsphere.vmware.com default default-scheduler disk.csi.azure.com "
    "ebs.csi.aws.com ephemeral-storage false file.csi.azure.com foregroundDeletion job-name kube-system latest linux "
    "memory metadata.name on-demand orphan pd.csi.storage.gke.io persistentvolumeclaims pod-template-generation "
    "pod-template-hash pods pxd.portworx.com spot storage system-cluster-critical system-node-critical true windows "
    "yes ";

using WordSet = std::unordered_set<std::string_view>;

WordSet wordSetOf(std::initializer_list<std::string_view> lists) {
    WordSet words;
    for (std::string_view list : lists)
        for (; !list.empty(); list.remove_prefix(list.find(' ') + 1))
            words.insert(list.substr(0, list.find(' ')));
    return words;
}

bool matchesWhole(std::string_view text, const RE2& pattern) {
    return RE2::FullMatch(re2::StringPiece(text.data(), text.size()), pattern);
}

} // namespace

bool isPublicField(std::string_view key) {
    static const WordSet fields = wordSetOf({publicFields});
    return fields.contains(key);
}

bool isPublicName(std::string_view text) {
    static const WordSet names = [] {
        WordSet words = wordSetOf({publicConstants, publicQualifiedNames, publicPlainNames});
        for (const KindInfo& kind : allKinds())
            words.insert(kind.name);
        return words;
    }();
    constexpr std::string_view hugePages = "hugepages-";
    return text.empty() || names.contains(text) ||
           (text.starts_with(hugePages) && isPlainMeasure(text.substr(hugePages.size())));
}

bool isPublicDomain(std::string_view domain) {
    static const WordSet domains = [] {
        WordSet words;
        for (const std::string_view name : wordSetOf({publicQualifiedNames}))
            words.insert(name.substr(0, name.find('/')));
        return words;
    }();
    return domains.contains(domain);
}

bool isPlainMeasure(std::string_view text) {
    static const RE2 measure(
        R"([-+]?[\d.]+([eE][-+]?\d+|[KMGTPE]i?|[numk%])?)"
        R"(|-?([\d.]+(ns|us|ms|s|m|h))+)"
        R"(|\d{4}-\d\d-\d\dT[\d:.]+(Z|[-+][\d:]+))"
        R"(|([\d\s*?/,-]|(?i:sun|mon|tue|wed|thu|fri|sat|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))+)"
        R"(|@(yearly|annually|monthly|weekly|daily|midnight|hourly|every [\d.hms]+))");
    return matchesWhole(text, measure);
}

} // namespace schedlab
