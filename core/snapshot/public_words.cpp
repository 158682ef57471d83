#include "core/snapshot/public_words.h"

#include "core/api/kind.h"

#include <re2/re2.h>

#include <unordered_set>

namespace schedlab {
namespace {

// Each word ends with a space.
constexpr std::string_view publicFields =
    "acceptContentTypes accessModes action activeDeadlineSeconds addedAffinity addresses adminAccess affinity "
    "algorithmSource allNodes allocatable allocateLoadBalancerNodePorts allocatedResourceStatuses allocatedResources "
    "allocation allocationMode allocationTimestamp allowMultipleAllocations allowVolumeExpansion allowedTopologies "
    "annotations apiGroup apiVersion apply args at attachError attachRequired attacher attachmentMetadata attributes "
    "automountServiceAccountToken awsElasticBlockStore azureDisk azureFile backoffLimit backoffLimitPerIndex basic "
    "bind bindTimeoutSeconds bindVerb bindingConditions bindingFailureConditions bindingTimeout bindings bindsToNode "
    "blockOwnerDeletion bool budgets burst caData caFile cacheLag capacity cel cephfs certData certFile cinder "
    "claimName claimRef claims clientConnection clusterIP clusterIPs command completedIndexes completionMode "
    "completionTime completions concurrencyPolicy condition conditions config configMap configSource consolidateAfter "
    "consolidationPolicy constraints consumedCapacity consumesCounters containerName containerPort containerStatuses "
    "containers contentType controller cordon count counterSet counters cpu create creationTimestamp csi "
    "currentHealthy currentRevision daemonEndpoints data dataSource dataSourceRef declaredFeatures default "
    "defaultConstraints defaultRequest defaultingType delayCacheUntilActive delete deletionGracePeriodSeconds "
    "deletionTimestamp description desiredHealthy detachError device deviceClassName deviceSelector devices disabled "
    "diskURI disruptedPods disruption disruptionsAllowed distinctAttribute dnsConfig dnsPolicy downwardAPI drain "
    "driver drivers duration effect emptyDir enableContentionProfiling enableHTTPS enableHttps enableProfiling "
    "enableServiceLinks enabled env envFrom ephemeral ephemeralContainerStatuses ephemeralContainers events exactly "
    "expectedPods expireAfter expression extendedResourceClaimStatus extendedResourceName extenders externalID "
    "externalIPs externalName externalTrafficPolicy failed failedIndexes failedJobsHistoryLimit fc featureGates "
    "features fieldPath filter filterTimeout filterVerb finalizers firstAvailable flexVolume flocker force "
    "fsGroupPolicy gate gcePersistentDisk generateName generation gitRepo globalDefault glusterfs gracePeriodSeconds "
    "group handler hard hardPodAffinityWeight healthCheckNodePort healthzBindAddress hostAliases hostIP hostIPC "
    "hostIPs hostNetwork hostPID hostPath hostPort hostUsers hostname hostnameOverride httpTimeout ignorable "
    "ignorePreferredTermsOfExistingPods ignoredByScheduler ignoredResourceGroups ignoredResources image "
    "imagePullPolicy imagePullSecrets images initContainerStatuses initContainers inlineVolumeSpec insecure int "
    "internalTrafficPolicy ipFamilies ipFamilyPolicy iqn iscsi jobTemplate key keyData keyFile kind kubeconfig "
    "kubeletVersion kubernetes labelSelector labels lastHeartbeatTime lastScheduleTime lastTransitionTime leaderElect "
    "leaderElection leaseDuration leases lifecycle liftGate limits livenessProbe loadBalancerClass loadBalancerIP "
    "loadBalancerSourceRanges local managedBy managedFields managedResources manualSelector match matchAttribute "
    "matchExpressions matchFields matchLabelExpressions matchLabelKeys matchLabels max maxFailedIndexes "
    "maxLimitRequestRatio maxSkew maxSurge maxUnavailable maximumVolumeSize medium memory merge message metadata "
    "metricsBindAddress min minAvailable minCandidateNodesAbsolute minCandidateNodesPercentage minDomains "
    "minReadySeconds minValues mismatchLabelKeys monitors mountOptions multiPoint name names namespace "
    "namespaceSelector namespaces networkData nfs node nodeAffinity nodeAffinityPolicy "
    "nodeAllocatableUpdatePeriodSeconds nodeCacheCapable nodeClassRef nodeID nodeInfo nodeName nodeSelector "
    "nodeSelectorTerms nodeTaintsPolicy nodeTopology nodes nominatedNodeName normalizeScore observedGeneration "
    "onExitCodes onPodConditions operator options ordinals os overhead ownerReferences parallelism parameters "
    "partition passesAt path paused pdName perDeviceNodeSelection percentageOfNodesToScore permit permitTimeout "
    "persistentVolumeClaim persistentVolumeClaimRetentionPolicy persistentVolumeName persistentVolumeReclaimPolicy "
    "phase photonPersistentDisk pluginConfig plugins pod podAffinity podAffinityTerm podAntiAffinity podCIDR podCIDRs "
    "podFailurePolicy podFixed podIP podIPs podInfoOnMount podInitialBackoffSeconds podManagementPolicy "
    "podMaxBackoffSeconds podReplacementPolicy pods pool ports portworxVolume postBind postFilter preBind preEnqueue "
    "preFilter preScore preemptVerb preemptionPolicy preference preferences "
    "preferredDuringSchedulingIgnoredDuringExecution preventPodSchedulingIfMissing prioritizeVerb priority "
    "priorityClassName profiles progressDeadlineSeconds projected protocol providerID provisioner "
    "publishNotReadyAddresses qosClass qps queueSort quobyte rbd readOnly readinessGates readinessProbe reason "
    "reasons reclaimPolicy recorded reference renewDeadline replicas request requestMappings requestName "
    "requestPolicy requestedToCapacityRatio requests required requiredDuringSchedulingIgnoredDuringExecution "
    "requirements requiresRepublish reserve reservedFor resize resizePolicy resource resourceClaimName "
    "resourceClaimStatuses resourceClaimTemplateName resourceClaims resourceLock resourceName resourceNamespace "
    "resourceSliceCount resourceVersion resources restartCount restartPolicy restartPolicyRules results retryPeriod "
    "revisionHistoryLimit rollingUpdate rules runtimeClassName runtimeHandlers scale scaleIO schedule schedulerName "
    "schedulers scheduling schedulingGates scopeName scopeSelector scopes score scoringStrategy seLinuxMount secret "
    "secretName secretNamespace securityContext seed selector selectors selfLink serverName serviceAccount "
    "serviceAccountName serviceAccountTokenInSecrets serviceName sessionAffinity sessionAffinityConfig "
    "setHostnameAsFQDN shape shareID shareName shareProcessNamespace sharedCounters sizeBytes sizeLimit source spec "
    "start startTime startingDeadlineSeconds startupProbe startupTaints state status stdin stdinOnce step storage "
    "storageCapacity storageClassName storageos strategy string subdomain succeeded succeededCount succeededIndexes "
    "successPolicy successfulJobsHistoryLimit suspend taint taints template terminationGracePeriod "
    "terminationGracePeriodSeconds terminationMessagePath terminationMessagePolicy timeAdded timeZone tlsConfig "
    "tokenRequests tolerationSeconds tolerations topologyKey topologyKeys topologySpreadConstraints "
    "trafficDistribution ttlSecondsAfterFinished tty type uid uncordon uncountedTerminatedPods "
    "unhealthyPodEvictionPolicy unreserve unschedulable untaint updateRevision updateStrategy updatedNumberScheduled "
    "urlPrefix used utilization validRange validValues value values version volumeAttributes "
    "volumeAttributesClassName volumeBindingMode volumeClaimTemplate volumeClaimTemplates volumeDevices volumeHandle "
    "volumeID volumeLifecycleModes volumeMode volumeMounts volumeName volumePath volumes volumesAttached volumesInUse "
    "vsphereVolume waiting weight whenDeleted whenScaled whenUnsatisfiable workingDir ";

constexpr std::string_view publicConstants =
    "AKSNodeClass All Allow Always AlwaysAllow Available BackoffLimitExceeded BestEffort Block Bound Complete "
    "CompletionsReached Container ContainerCreating ContainersReady Count CrashLoopBackOff CreateContainerConfigError "
    "CrossNamespacePodAffinity DRAConsumableCapacity DRADeviceBindingConditions DRADeviceTaints DRAExtendedResource "
    "DRAPartitionableDevices DeadlineExceeded DefaultPreemption Deferred Delete DeletionByTaintManager DiskPressure "
    "DisruptionTarget DoNotSchedule DoesNotExist Drifted DynamicResources EC2NodeClass Empty Equal ErrImagePull "
    "Etc/UTC EvictionByEvictionAPI ExactCount Exists FailIndex FailJob Failed FailedCreate FailedIndexes "
    "FailureTarget False Filesystem Forbid Gt Gte Helm Honor IfHealthyBudget Ignore ImagePullBackOff Immediate In "
    "Indexed Infeasible InterPodAffinity InvalidImageName KubeSchedulerConfiguration LeastAllocated List Lost Lt Lte "
    "MaxFailedIndexesExceeded Memory MemoryPressure MostAllocated NetworkUnavailable Never NoExecute NoSchedule "
    "NodeAffinity NodeClass NodeResourcesBalancedAllocation NodeResourcesFit NonIndexed NotBestEffort NotIn "
    "NotTerminating ON_DEMAND OnDelete OnFailure OrderedReady PIDPressure Parallel Pending PodFailurePolicy "
    "PodInitializing PodResizePending PodScheduled PodTopologySpread PreemptLowerPriority PreemptionByScheduler "
    "PreferNoSchedule ReadOnlyMany ReadWriteMany ReadWriteOnce ReadWriteOncePod Ready Reconcile Recreate Recycle "
    "Released Replace ReplicaFailure RequestedToCapacityRatio Restart RestartAllContainers Retain RollingUpdate "
    "Running SCTP SPOT Scenario ScheduleAnyway SchedulerError SchedulingGated Succeeded SuccessCriteriaMet System TCP "
    "Terminating TerminatingOrFailed True UDP UTC Underutilized Unknown Unschedulable VolumeAttributesClass "
    "VolumeBinding WaitForFirstConsumer WhenEmpty WhenEmptyOrUnderutilized ";

constexpr std::string_view publicQualifiedNames =
    "addonmanager.kubernetes.io/mode alpha.eksctl.io/nodegroup-name amd.com/gpu app.kubernetes.io/component "
    "app.kubernetes.io/instance app.kubernetes.io/managed-by app.kubernetes.io/name app.kubernetes.io/part-of "
    "app.kubernetes.io/version apps.kubernetes.io/pod-index argocd.argoproj.io/instance "
    "argocd.argoproj.io/tracking-id aws.amazon.com/neuron aws.amazon.com/neuroncore "
    "batch.kubernetes.io/controller-uid batch.kubernetes.io/job-completion-index "
    "batch.kubernetes.io/job-index-failure-count batch.kubernetes.io/job-name batch.kubernetes.io/job-tracking "
    "beta.kubernetes.io/arch beta.kubernetes.io/instance-type beta.kubernetes.io/os cloud.google.com/gke-nodepool "
    "cloud.google.com/gke-spot cluster-autoscaler.kubernetes.io/safe-to-evict "
    "cluster-autoscaler.kubernetes.io/safe-to-evict-local-volumes "
    "cluster-autoscaler.kubernetes.io/scale-down-disabled controller.kubernetes.io/pod-deletion-cost "
    "demo.schedlab/refuse demo.schedlab/score deployment.kubernetes.io/desired-replicas "
    "deployment.kubernetes.io/max-replicas deployment.kubernetes.io/revision doks.digitalocean.com/node-pool "
    "eks.amazonaws.com/capacityType eks.amazonaws.com/compute-type eks.amazonaws.com/instance-category "
    "eks.amazonaws.com/instance-cpu eks.amazonaws.com/instance-family eks.amazonaws.com/instance-generation "
    "eks.amazonaws.com/instance-memory eks.amazonaws.com/instance-size eks.amazonaws.com/nodegroup "
    "failure-domain.beta.kubernetes.io/region failure-domain.beta.kubernetes.io/zone "
    "gke.io/optimize-utilization-scheduler gpu.intel.com/i915 gpu.intel.com/xe karpenter.azure.com/sku-cpu "
    "karpenter.azure.com/sku-family karpenter.azure.com/sku-memory karpenter.azure.com/sku-name "
    "karpenter.azure.com/sku-version karpenter.k8s.aws/instance-category karpenter.k8s.aws/instance-cpu "
    "karpenter.k8s.aws/instance-family karpenter.k8s.aws/instance-generation karpenter.k8s.aws/instance-gpu-count "
    "karpenter.k8s.aws/instance-gpu-name karpenter.k8s.aws/instance-memory karpenter.k8s.aws/instance-size "
    "karpenter.sh/capacity-type karpenter.sh/disrupted karpenter.sh/do-not-disrupt karpenter.sh/nodepool "
    "karpenter.sh/unregistered kops.k8s.io/instancegroup kubectl.kubernetes.io/last-applied-configuration "
    "kubernetes.azure.com/agentpool kubernetes.azure.com/scalesetpriority kubernetes.io/arch kubernetes.io/aws-ebs "
    "kubernetes.io/azure-disk kubernetes.io/azure-file kubernetes.io/cinder kubernetes.io/config.mirror "
    "kubernetes.io/gce-pd kubernetes.io/hostname kubernetes.io/job-controller kubernetes.io/metadata.name "
    "kubernetes.io/no-provisioner kubernetes.io/os kubernetes.io/portworx-volume kubernetes.io/pv-protection "
    "kubernetes.io/pvc-protection kubernetes.io/vsphere-volume kubescheduler.config.k8s.io/v1 "
    "kueue.x-k8s.io/admission kueue.x-k8s.io/topology kustomize.toolkit.fluxcd.io/name meta.helm.sh/release-name "
    "meta.helm.sh/release-namespace microk8s.io/hostpath node-role.kubernetes.io/control-plane "
    "node-role.kubernetes.io/master node.cloudprovider.kubernetes.io/shutdown "
    "node.cloudprovider.kubernetes.io/uninitialized node.kubernetes.io/disk-pressure node.kubernetes.io/instance-type "
    "node.kubernetes.io/memory-pressure node.kubernetes.io/network-unavailable node.kubernetes.io/not-ready "
    "node.kubernetes.io/out-of-service node.kubernetes.io/pid-pressure node.kubernetes.io/unreachable "
    "node.kubernetes.io/unschedulable nvidia.com/gpu openebs.io/local pv.kubernetes.io/bind-completed "
    "pv.kubernetes.io/bound-by-controller rancher.io/local-path resource.kubernetes.io/extended-resource-claim "
    "schedlab/gang schedlab/gang-size schedlab/gang-timeout-seconds schedlab/pool schedlab/runs-for "
    "schedlab/set-aside schedlab/template schedlab/v1 statefulset.kubernetes.io/pod-name "
    "storage.alpha.kubernetes.io/migrated-plugins storageclass.beta.kubernetes.io/is-default-class "
    "storageclass.kubernetes.io/is-default-class topology.cinder.csi.openstack.org/zone "
    "topology.disk.csi.azure.com/zone topology.ebs.csi.aws.com/zone topology.gke.io/zone topology.k8s.aws/zone-id "
    "topology.kubernetes.io/region topology.kubernetes.io/zone volume.beta.kubernetes.io/storage-class "
    "volume.kubernetes.io/selected-node ";

constexpr std::string_view publicPlainNames =
    "* 0.0.0.0 CriticalAddonsOnly DeletionCandidateOfClusterAutoscaler ToBeDeletedByClusterAutoscaler agentpool amd64 "
    "arm64 attachable-volumes-aws-ebs attachable-volumes-azure-disk attachable-volumes-cinder "
    "attachable-volumes-gce-pd cinder.csi.openstack.org controller-revision-hash controller-uid count/pods cpu "
    "csi.vsphere.vmware.com default default-scheduler deprecated.daemonset.template.generation disk.csi.azure.com "
    "ebs.csi.aws.com ephemeral-storage false fargate file.csi.azure.com foregroundDeletion job-name kube-system "
    "latest linux local.csi.openebs.io memory metadata.name on-demand orphan pd.csi.storage.gke.io "
    "persistentvolumeclaims pod-template-generation pod-template-hash pods pxd.portworx.com spot storage "
    "system-cluster-critical system-node-critical true windows yes ";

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
    static const RE2 machineType(
        R"([a-z]{1,3}\d[a-z]{0,4}(-flex)?\.(nano|micro|small|medium|\d*x?large|metal))"
        R"(|[a-z]\d[a-z]?-((standard|highmem|highcpu|highgpu|ultramem)-\d+g?|micro|small|medium))"
        R"(|Standard_[A-Z]{1,2}\d+[a-z]{0,4}(_[A-Z]\d+)?(_v\d)?)");
    return text.empty() || names.contains(text) || matchesWhole(text, machineType) ||
           (text.starts_with(hugePages) && isPlainMeasure(text.substr(hugePages.size())));
}

bool isPublicLabel(std::string_view key, std::string_view value) {
    static const RE2 partOfType(
        R"(\d+|[A-Za-z]{1,3}(\d{1,3}[a-z]{0,4}(-flex)?)?|nano|micro|small|medium|\d*x?large|metal)");
    const bool describesMachine = key.starts_with("karpenter.k8s.aws/instance-") ||
                                  key.starts_with("eks.amazonaws.com/instance-") ||
                                  key.starts_with("karpenter.azure.com/sku-");
    return describesMachine && isPublicName(key) && matchesWhole(value, partOfType);
}

bool isPublicDomain(std::string_view domain) {
    static const WordSet domains = [] {
        WordSet words;
        for (const std::string_view name : wordSetOf({publicQualifiedNames}))
            words.insert(name.substr(0, name.find('/')));
        words.insert("deviceclass.resource.kubernetes.io");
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
