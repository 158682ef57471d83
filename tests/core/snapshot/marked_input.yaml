# Every text that a user may choose holds the marker, which RedactionTest looks for in the result.
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
clientConnection: {kubeconfig: /zebra/config}
leaderElection: {leaderElect: true, resourceName: zebra, resourceNamespace: zebra}
profiles:
- schedulerName: zebra-scheduler
  plugins:
    multiPoint:
      enabled: [{name: ZebraNear, weight: 3}]
      disabled: [{name: ZebraGone}, {name: ImageLocality}]
  pluginConfig:
  - name: ZebraCost
    args: {zebraToken: zebra, name: zebra, type: zebra, scoringStrategy: {zebra: 1}}
  - name: NodeResourcesFit
    args:
      ignoredResources: [zebra.example/spare]
      ignoredResourceGroups: [spare.zebra.example]
      scoringStrategy: {type: MostAllocated, resources: [{name: zebra.example/chip, weight: 2}]}
  - name: NodeAffinity
    args:
      addedAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - {weight: 1, preference: {matchExpressions: [{key: zebra, operator: In, values: [zebra]}]}}
extenders:
- urlPrefix: https://zebra:zebra@127.0.0.1/zebra
  filterVerb: zebra-filter
  prioritizeVerb: zebra/rank
  weight: 1
  httpTimeout: 3s
  tlsConfig: {serverName: zebra, caFile: /zebra}
  managedResources: [{name: zebra.example/licence}]
---
apiVersion: schedlab/v1
kind: Scenario
metadata: {name: zebra}
spec:
  preferences: {zebra/zebra-pod: zebra-node}
  plugins:
  - {name: ZebraNear, filter: '"zebra" != node.metadata.name', score: '0', reason: zebra}
  events:
  - {at: 1s, taint: {node: zebra-node, key: zebra, value: zebra, effect: PreferNoSchedule}}
  - {at: 2s, create: {apiVersion: v1, kind: Namespace, metadata: {generateName: zebra-}}}
---
apiVersion: v1
kind: Node
metadata:
  name: zebra-node
  uid: zebra-uid
  resourceVersion: zebra
  finalizers: [zebra.example/zebra]
  labels:
    kubernetes.io/hostname: zebra-node
    kubernetes.io/zebra: zebra
    node.kubernetes.io/zebra: zebra
    zebra.kubernetes.io/zebra: zebra
    topology.gke.io/zebra: zebra
    hugepages-zebra: zebra
    kind: zebra
  annotations: {zebra: zebra}
zebra: zebra
spec:
  taints: [{key: node.kubernetes.io/zebra, value: zebra, effect: PreferNoSchedule}]
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 10, zebra.example/chip: 2, attachable-volumes-zebra: 3, hugepages-2Mi: 0}
  conditions: [{type: Ready, status: 'True', reason: zebra, message: zebra}, {type: Zebra, status: 'True'}]
  images: [{names: ['zebra.example/zebra:zebra'], sizeBytes: 100000000}]
  nodeInfo: {kubeletVersion: v1.34.3-zebra.1, machineID: zebra}
---
apiVersion: v1
kind: Pod
metadata:
  name: zebra-pod
  namespace: zebra
  annotations: {meta.helm.sh/release-name: zebra, kubernetes.io/config.mirror: zebra}
  ownerReferences: [{apiVersion: zebra.example/v1, kind: Zebra, name: zebra, uid: zebra}]
spec:
  schedulerName: zebra-scheduler
  tolerations: [{key: zebra, value: zebra}]
  volumes: [{name: zebra, hostPath: {path: /zebra}}, {name: zebra-2, persistentVolumeClaim: {claimName: zebra}}]
  resourceClaims: [{name: zebra, resourceClaimName: zebra}]
  containers:
  - {name: zebra, image: 'zebra.example/zebra:zebra', args: [zebra], resources: {limits: {zebra.example/chip: 1}}}
status:
  conditions: [{type: PodScheduled, status: 'False', reason: Zebra, message: zebra}]
  containerStatuses: [{name: zebra, state: {waiting: {reason: Zebra, message: zebra}}}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: zebra, namespace: zebra, resourceVersion: '1'}
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: zebra
  resources: {requests: {storage: 1Gi}}
  zebraPolicy: zebra
  backup: {type: zebra, capacity: {zebra: zebra}}
status: {phase: Pending, allocatedResourceStatuses: {zebra.example/zebra: zebra}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: zebra}
provisioner: kubernetes.io/zebra
volumeBindingMode: WaitForFirstConsumer
parameters: {zebra: zebra}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: zebra-node
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/aws-ebs,zebra'}
spec: {drivers: [{name: zebra, nodeID: zebra, topologyKeys: [zebra]}]}
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: zebra}
spec: {fsGroupPolicy: zebra, volumeLifecycleModes: [zebra]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: zebra, namespace: zebra}
spec:
  hard: {requests.zebra.example/chip: 4, count/zebras.zebra.example: 1, zebra.storageclass.storage.k8s.io/requests.storage: 9Gi}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: zebra}
spec:
  selectors:
  - cel: {expression: "cel.bind(zebra, device.attributes['zebra.example'], zebra.zebraModel == 'zebra') // zebra"}
  config: [{opaque: {driver: zebra.example, parameters: {zebra: zebra}}}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: zebra}
spec:
  driver: zebra.example
  nodeName: zebra-node
  pool: {name: zebra, generation: 1, resourceSliceCount: 1}
  devices:
  - name: zebra
    attributes: {zebraModel: {string: zebra}, zebraFirmware: {version: 1.2.3-zebra}}
    capacity: {zebraMemory: {value: 1Gi}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: zebra, namespace: zebra}
spec: {devices: {requests: [{name: zebra, exactly: {deviceClassName: zebra}}]}}
