# Node affinity
apiVersion: v1
kind: Pod
metadata:
  name: db
spec:
  nodeSelector: {disk: ssd}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 1
        preference:
          matchExpressions:
          - {key: topology.kubernetes.io/zone, operator: In, values: [east]}
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: east-ssd
  labels: {kubernetes.io/hostname: east-ssd, topology.kubernetes.io/zone: east, disk: ssd}
status:
  allocatable: {cpu: 2, memory: 4Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: east-hdd
  labels: {kubernetes.io/hostname: east-hdd, topology.kubernetes.io/zone: east, disk: hdd}
status:
  allocatable: {cpu: 16, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: west-ssd
  labels: {kubernetes.io/hostname: west-ssd, topology.kubernetes.io/zone: west, disk: ssd}
status:
  allocatable: {cpu: 16, memory: 32Gi, pods: 110}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: Node affinity
    steps:
    - text: >-
        A pod picks nodes by their labels. `db` has the nodeSelector `disk: ssd`. That is a hard rule, as
        required node affinity is, so NodeAffinity rejects `east-hdd` at Filter.
      show: {pod: db, point: Filter, node: east-hdd, plugin: NodeAffinity}
      claims:
      - cycles.db[0].nodes["east-hdd"].rejectedBy == "NodeAffinity"
    - text: >-
        `db` also prefers the zone `east`, with the lowest weight there is: 1. But `west-ssd` is eight times
        as large as `east-ssd`.
      show: {pod: db, point: Filter}
      question:
        text: >-
          Which node wins?
        choices: [east-ssd, west-ssd]
        answer: pods.db.node
        explanation: >-
          The raw score of 1 is the best there is, so it is scaled to 100, and the plugin's weight of 2 makes
          it 200. A term's weight counts only against the pod's other terms.
        reveal: {pod: db, point: NormalizeScore, node: east-ssd, plugin: NodeAffinity}
      claims:
      - cycles.db[0].nodes["east-ssd"].raw.NodeAffinity == 1 && cycles.db[0].nodes["east-ssd"].scores.NodeAffinity == 200
      - cycles.db[0].nodes["east-ssd"].scores.NodeAffinity / 100 == 2
    - text: >-
        A preference never keeps a pod pending. When the preferred nodes are out, the pod takes another.
      show: {tab: YAML}
      task:
        text: >-
          Make `db` land on `west-ssd`, without touching its nodeSelector or affinity.
        done: pods.db.node == "west-ssd"
        hint: >-
          Request more CPU than `east-ssd` has.
        solution:
        - kind: Pod
          name: db
          set: [spec, containers, 0, resources, requests, cpu]
          to: 3
