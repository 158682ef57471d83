# Help on the plugins. `oldNames` are the predicates, priorities and retired plugins that each one replaced.
# `behaviours` are those of core/base/behaviour.h that bear on it; `formulaWith` replaces the formula while one holds.
- name: SchedulingGates
  summary: Holds a pod back while it has any `spec.schedulingGates`.
  text:
  - Whoever set a gate removes it. Quota systems use gates to keep pods out of the queue until it is their turn.
- name: PrioritySort
  summary: Takes the pod with the highest priority first, and among equals the one that has waited longest.
- name: NodeUnschedulable
  summary: Keeps pods off cordoned nodes.
  text:
  - A pod that tolerates `node.kubernetes.io/unschedulable:NoSchedule` passes, as the pods of a DaemonSet do.
  oldNames: [CheckNodeUnschedulable]
- name: NodeName
  summary: Passes only the node that `spec.nodeName` names.
  text:
  - A pod with a nodeName never reaches the scheduler, so in practice this passes every node.
  oldNames: [HostName, PodFitsHost, GeneralPredicates]
- name: TaintToleration
  summary: Rejects nodes with taints that the pod does not tolerate, and avoids those that are only preferred empty.
  behaviours: [TaintTolerationComparisonOperators, TaintMessageWithoutTaint]
  text:
  - NoSchedule and NoExecute taints filter. PreferNoSchedule taints only lower the score. A toleration allows a node; it does not attract the pod to it.
  - Memory, disk and PID pressure reach the scheduler as taints.
  formula: |-
    raw   = PreferNoSchedule taints that are not tolerated
    score = 100 − 100 × raw / highest raw
  oldNames: [PodToleratesNodeTaints, TaintTolerationPriority, CheckNodeCondition, CheckNodeMemoryPressure, CheckNodeDiskPressure, CheckNodePIDPressure]
- name: NodeAffinity
  summary: Matches the pod's nodeSelector and node affinity against each node's labels.
  behaviours: [RuledOutNodesInMessage]
  text:
  - The nodeSelector and the required affinity must both hold. Of several terms, one is enough; within a term, every expression must match.
  formula: |-
    raw   = sum of the weights of the preferred terms that match
    score = 100 × raw / highest raw
  args:
    addedAffinity: Node affinity that every pod of the profile gets, on top of its own.
  oldNames: [MatchNodeSelector, PodMatchNodeSelector, NodeAffinityPriority, CheckNodeLabelPresence, NodeLabel, GeneralPredicates]
- name: NodePorts
  summary: Rejects nodes on which one of the pod's host ports is in use.
  behaviours: [SidecarHostPorts]
  text:
  - Two ports clash when number and protocol are equal, and the addresses are equal or either is 0.0.0.0. It has nothing to do with NodePort Services.
  oldNames: [PodFitsHostPorts, PodFitsPorts, GeneralPredicates]
- name: NodeResourcesFit
  summary: Checks that the pod's requests fit in what a node has left, and prefers emptier or fuller nodes.
  behaviours: [PodLevelResources, InPlacePodVerticalScaling, InPlacePodLevelResourcesVerticalScaling, SidecarsInResidentScore, OversizedRequestIsUnresolvable, DRAExtendedResource, RatioShapeOnlyWithItsStrategy]
  text:
  - Only requests count. Limits and real usage do not, except that a missing request defaults to its limit.
  - When scoring, a container without a request counts as 100m of CPU and 200Mi of memory. GPUs are filtered, but scored only if `scoringStrategy.resources` lists them.
  formula: |-
    for each resource, with this pod included:
      LeastAllocated            100 × (allocatable − requested) / allocatable
      MostAllocated             100 × requested / allocatable
      RequestedToCapacityRatio  10 × shape(100 × requested / allocatable)
    score = their mean, by the resources' weights
  args:
    scoringStrategy.type: LeastAllocated (the default) spreads, MostAllocated packs, RequestedToCapacityRatio follows a curve.
    scoringStrategy.resources: Names and weights. The default is cpu and memory, 1 each.
    scoringStrategy.requestedToCapacityRatio.shape: Points of utilization (0 to 100) and score (0 to 10).
    ignoredResources: Extended resources that Filter leaves out.
    ignoredResourceGroups: The same, by the part of the name before the slash.
  oldNames: [PodFitsResources, GeneralPredicates, LeastRequestedPriority, MostRequestedPriority, RequestedToCapacityRatioPriority, NodeResourcesLeastAllocated, NodeResourcesMostAllocated, RequestedToCapacityRatio]
- name: VolumeRestrictions
  summary: Keeps apart pods that cannot share a disk.
  behaviours: [ReadWriteOncePodMessageSaysInUse]
  text:
  - A ReadWriteOncePod claim serves one pod in the whole cluster. A GCE, EBS, iSCSI or RBD disk that a pod names directly cannot be mounted twice on a node, unless its kind allows that for read-only mounts.
  oldNames: [NoDiskConflict]
- name: NodeVolumeLimits
  summary: Rejects nodes that cannot attach one more volume of the pod's driver.
  behaviours: [InTreeLimitPluginsByDefault, AttachLimitsFromNodeAllocatable, VolumeAttachmentsCount, VolumeLimitScaling]
  text:
  - The limit is `allocatable.count` in the node's CSINode. In-tree volumes count under the CSI driver that replaced them, and a volume that is attached already counts once.
  oldNames: [MaxPDVolumeCount, MaxCSIVolumeCountPred, MaxEBSVolumeCount, MaxGCEPDVolumeCount, MaxAzureDiskVolumeCount, MaxCinderVolumeCount, EBSLimits, GCEPDLimits, AzureDiskLimits, CinderLimits]
- name: VolumeBinding
  summary: Finds nodes from which the pod's claims can be served, and binds the claims that waited for it.
  behaviours: [VolumeAttributesClass, StorageCapacityScoring, VolumeCapacityPriority, VolumeHostnameIsOnlyALabel]
  text:
  - A bound claim keeps the pod to its volume's node affinity. A claim of a WaitForFirstConsumer class needs a free volume on the node, or a provisioner that can make one there. Any other unbound claim stops the pod at PreFilter.
  formulaWith:
    StorageCapacityScoring: |-
      for each class: 10 × shape(100 × requested / size of its volumes, or else of its pool)
      score = their mean
    VolumeCapacityPriority: |-
      for each class: 10 × shape(100 × requested / size of its volumes)
      score = their mean
  args:
    bindTimeoutSeconds: How long PreBind waits for the claims to be bound. The default is 600.
    shape: Points of utilization (0 to 100) and score (0 to 10), on a release where it scores.
  oldNames: [CheckVolumeBinding]
- name: VolumeZone
  summary: Keeps a pod to the zone and region that its bound volumes are labelled with.
  text:
  - A node without any zone or region label passes.
  oldNames: [NoVolumeZoneConflict]
- name: PodTopologySpread
  summary: Spreads matching pods evenly over zones, nodes or any other label.
  text:
  - DoNotSchedule constraints filter, and ScheduleAnyway constraints score. A pod with none of its own that belongs to a Service, ReplicaSet, StatefulSet or ReplicationController is softly spread over nodes and zones.
  formula: |-
    Filter: peers in the node's domain + this pod − fewest in any domain ≤ maxSkew
    raw   = sum of (peers in the domain × ln(domains + 2) + maxSkew − 1)
    score = 100 × (highest + lowest − raw) / highest
  args:
    defaultingType: System (the default) spreads with maxSkew 3 over nodes and 5 over zones. List uses defaultConstraints.
    defaultConstraints: Constraints for pods that have none. Their selector comes from the pod's owners.
  oldNames: [EvenPodsSpread, EvenPodsSpreadPriority, SelectorSpreadPriority, ServiceSpreadingPriority, SelectorSpread, DefaultPodTopologySpread]
- name: InterPodAffinity
  summary: Puts a pod near, or away from, the pods that its rules select.
  behaviours: [MatchLabelKeysInPodAffinity]
  text:
  - Near means on a node with the same value of the topologyKey. The rules of running pods count too, so a pod with no rules can be kept away by another's anti-affinity.
  - A pod that matches its own required affinity may start anywhere while no other pod matches.
  formula: |-
    raw   = weights of preferred affinity − weights of preferred anti-affinity,
            for each matching pod in the node's domain, in both directions
    score = 100 × (raw − lowest) / (highest − lowest)
  args:
    hardPodAffinityWeight: What a running pod's required affinity for this pod adds to the raw score. The default is 1.
    ignorePreferredTermsOfExistingPods: Skips scoring for a pod that has no preferred terms itself.
  oldNames: [MatchInterPodAffinity, InterPodAffinityPriority, CheckServiceAffinity, ServiceAffinity]
- name: DynamicResources
  summary: Finds devices for the pod's ResourceClaims among the ResourceSlices that a node can reach.
  behaviours: [DynamicResourceAllocation, DRAPrioritizedList, DynamicResourcesScores, DRADeviceTaints, DRADeviceTaintRules, DRAPartitionableDevices, DRAConsumableCapacity, DRAExtendedResource, DRADeviceBindingConditions]
  text:
  - A device must pass the CEL selectors of its class and of the request, and be free. A claim that has its devices already keeps the pod to the nodes that can reach them.
  - Preemption does not free devices. A selector that fails while it runs ends the attempt for every node.
  args:
    filterTimeout: How long the search for devices may take on one node. The default is 10s.
    bindingTimeout: How long PreBind waits for the bindingConditions of a device. The default is 10m.
  formulaWith:
    DynamicResourcesScores: |-
      raw   = sum over firstAvailable requests of (8 − index of the alternative that the node gives)
      score = 100 × raw / highest raw
- name: DefaultPreemption
  summary: Evicts pods of lower priority from one node, so that a pod which fits nowhere can come back to it.
  behaviours: [OversizedRequestIsUnresolvable, NominationInMessage]
  text:
  - On each node where evicting could help, it takes off all pods of lower priority, then puts back as many as still leave room. Budgets are honoured where that is possible.
  formula: |-
    the node with, in turn:
      1. the fewest budget violations
      2. the lowest top priority among the victims
      3. the lowest sum of the victims' priorities
      4. the fewest victims
      5. the latest start of the top victim
  args:
    minCandidateNodesPercentage: The search stops after this share of the nodes have proved to be candidates. The default is 10.
    minCandidateNodesAbsolute: But not before this many. The default is 100.
  oldNames: [disablePreemption]
- name: NodeResourcesBalancedAllocation
  summary: Prefers nodes on which CPU and memory would be equally full.
  behaviours: [BalanceSkipsPodsWithoutRequests, BalanceByDifference]
  formula: |-
    fraction = requested, with this pod / allocatable
    score    = 100 × (1 − standard deviation of the fractions)
  formulaWith:
    BalanceByDifference: |-
      balance = 100 × (1 − standard deviation of requested / allocatable)
      score   = 50 + (50 + balance with this pod − balance without it) / 2
  args:
    resources: The resources to balance. The default is cpu and memory.
  oldNames: [BalancedResourceAllocation]
- name: ImageLocality
  summary: Prefers nodes that have the pod's images already.
  behaviours: [ImageVolumesInLocality, ImageVolumesInLocalityThreshold]
  text:
  - An image counts for less the fewer nodes have it, so that pods do not all pile onto one node. Names must match exactly, registry included.
  formula: |-
    sum   = sum of (image size × nodes that have it / all nodes)
    score = 100 × (sum − 23 MiB) / (1000 MiB × containers − 23 MiB), within 0 to 100
  oldNames: [ImageLocalityPriority]
- name: DefaultBinder
  summary: Binds the pod to its node through the API server.
- name: NodeDeclaredFeatures
  summary: Keeps a pod to the nodes whose kubelet declares the features that it needs.
  behaviours: [NodeDeclaredFeatures, RestartAllContainersOnContainerExits]
  text:
  - A restart rule with the action `RestartAllContainers` needs `RestartAllContainersOnContainerExits` in the node's `status.declaredFeatures`.
- name: Gang
  summary: Binds the pods of a gang all together or not at all. It is Schedlab's example, and no stock scheduler has it.
  text:
  - Enable it under multiPoint, and label pods with `schedlab/gang` and `schedlab/gang-size`. Each waits at Permit until that many have a node. After `schedlab/gang-timeout-seconds`, or else 60, they are unreserved.
- name: Extender
  summary: A web service that the scheduler asks after its own filters and scorers.
  text:
  - Each verb is one HTTP request in every cycle, and the scheduler does nothing else while it waits. A failed filter call fails the attempt unless the extender is ignorable. A failed prioritize call is always ignored.
  - Schedlab calls a URL only after you agree, and never sends a bind. The built-in `schedlab://demo` needs no network.
  formula: weighted score = the extender's score (0 to 10) × 10 × weight
  args:
    filterVerb, prioritizeVerb, preemptVerb, bindVerb: Each is appended to the urlPrefix. An empty one is not called.
    nodeCacheCapable: Sends node names in place of whole nodes. Without it, a filter's nodes are scored as though they were empty.
    managedResources: Only pods that name one of these are sent.
    ignorable: Goes on without the extender when it fails.
    httpTimeout: The default is 5s.
- name: CEL plugin
  summary: A plugin that a Scenario declares under `spec.plugins`. No stock scheduler has it.
  text:
  - "`preFilter` sees `pod`. `filter` and `score` also see `node` and the node's `pods`. `permit` also sees `placedPods`, those of the pod's namespace that have a node."
  - A pod has `metadata`, `spec`, `images` and `requests`. A node has `metadata`, `spec`, `allocatable` and `requested`. CPU is in thousandths.
  formula: |-
    filter: node.metadata.labels[?"rack"].orValue("") != "r1"
    score:  size(pods.filter(p, p.metadata.namespace == pod.metadata.namespace))
