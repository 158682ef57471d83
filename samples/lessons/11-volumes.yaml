# Local volumes, zones and attach limits
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: east-1}
spec:
  drivers:
  - {name: disk.example.com, nodeID: east-1, allocatable: {count: 1}}
---
apiVersion: v1
kind: Pod
metadata:
  name: db
spec:
  volumes:
  - {name: data, persistentVolumeClaim: {claimName: db}}
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: wiki
spec:
  volumes:
  - {name: data, persistentVolumeClaim: {claimName: wiki}}
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: mail
spec:
  volumes:
  - {name: data, persistentVolumeClaim: {claimName: mail}}
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: east-1
  labels: {kubernetes.io/hostname: east-1, topology.kubernetes.io/zone: east}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: west-1
  labels: {kubernetes.io/hostname: west-1, topology.kubernetes.io/zone: west}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: west-2
  labels: {kubernetes.io/hostname: west-2, topology.kubernetes.io/zone: west}
status:
  allocatable: {cpu: 16, memory: 32Gi, pods: 110}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: ssd}
spec:
  storageClassName: local
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /mnt/ssd}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [west-1]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: db}
spec:
  storageClassName: local
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 10Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: wiki-disk}
spec:
  storageClassName: cloud
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: wiki}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [east]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: wiki}
spec:
  storageClassName: cloud
  volumeName: wiki-disk
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 10Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: mail-disk}
spec:
  storageClassName: cloud
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  csi: {driver: disk.example.com, volumeHandle: mail}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [east]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: mail}
spec:
  storageClassName: cloud
  volumeName: mail-disk
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 10Gi}}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: Local volumes, zones and attach limits
    steps:
    - text: >-
        `db` claims a local disk, and the only one is in `west-1`. Its class is WaitForFirstConsumer, so the
        claim is not bound until the pod is scheduled. `west-2` is much the largest node.
      show: {pod: db, point: QueueSort}
      question:
        text: >-
          Where does `db` go?
        choices: [east-1, west-1, west-2]
        answer: pods.db.node
        explanation: >-
          VolumeBinding rejects the nodes that have no volume for the claim. It picks the volume at Reserve,
          and binds it at PreBind.
        reveal: {pod: db, point: Filter, node: west-2, plugin: VolumeBinding}
      claims:
      - cycles.db[0].nodes["west-2"].rejectedBy == "VolumeBinding"
    - text: >-
        The claim of `wiki` is bound already, to a cloud disk in the zone `east`. A disk cannot leave its
        zone, so the pod must come to it.
      show: {pod: wiki, point: Filter, node: west-2, plugin: VolumeBinding}
      claims:
      - pods.wiki.node == "east-1" && cycles.wiki[0].nodes["west-2"].rejectedBy == "VolumeBinding"
    - text: >-
        The disk of `mail` is in `east` too. `east-1` has CPU and memory to spare, and its CSINode says that
        it can attach 1 disk.
      show: {pod: mail, point: QueueSort}
      question:
        text: >-
          What becomes of `mail`?
        choices: [scheduled, unschedulable]
        answer: cycles.mail[0].outcome
        explanation: >-
          NodeVolumeLimits counts attached disks as another resource that can run out.
        reveal: {pod: mail, point: Filter, node: east-1, plugin: NodeVolumeLimits}
      claims:
      - cycles.mail[0].nodes["east-1"].rejectedBy == "NodeVolumeLimits"
    - text: >-
        The limit comes from the kind of machine. The CSINode is at the top of the YAML.
      show: {tab: YAML}
      task:
        text: >-
          Get `mail` placed.
        done: pods.mail.node != ""
        hint: >-
          Raise `allocatable.count`.
        solution:
        - kind: CSINode
          name: east-1
          set: [spec, drivers, 0, allocatable, count]
          to: 2
