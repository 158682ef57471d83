# Taints and node pressure
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: plain
  labels: {kubernetes.io/hostname: plain}
status:
  allocatable: {cpu: 2, memory: 4Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: spot
  labels: {kubernetes.io/hostname: spot}
spec:
  taints:
  - {key: spot, effect: PreferNoSchedule}
status:
  allocatable: {cpu: 8, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu
  labels: {kubernetes.io/hostname: gpu}
spec:
  taints:
  - {key: dedicated, value: ml, effect: NoSchedule}
status:
  allocatable: {cpu: 16, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: sick
  labels: {kubernetes.io/hostname: sick}
spec:
  taints:
  - {key: node.kubernetes.io/disk-pressure, effect: NoSchedule}
status:
  allocatable: {cpu: 16, memory: 32Gi, pods: 110}
  conditions:
  - {type: DiskPressure, status: "True"}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: Taints and node pressure
    steps:
    - text: >-
        A taint lets a node turn pods away. `gpu` has one with the effect NoSchedule, and `spot` one with
        PreferNoSchedule. `sick` is short of disk, and `plain` has no taint. `web` tolerates none of this.
      show: {pod: web, point: QueueSort}
      question:
        text: >-
          How many of the four nodes pass Filter?
        choices: [1, 2, 3, 4]
        answer: cycles.web[0].feasible
        explanation: >-
          `gpu` and `sick` are out. The scheduler does not read node conditions: the node controller turns
          pressure into a NoSchedule taint, and the same plugin rejects it.
        reveal: {pod: web, point: Filter, node: sick, plugin: TaintToleration}
      claims:
      - cycles.web[0].nodes["sick"].rejectedBy == "TaintToleration"
      - cycles.web[0].nodes["gpu"].rejectedBy == "TaintToleration"
    - text: >-
        PreferNoSchedule does not filter. `spot` is also four times as large as `plain`, which the resource
        plugins like.
      show: {pod: web, point: Filter}
      question:
        text: >-
          Which node wins?
        choices: [plain, spot]
        answer: pods.web.node
        explanation: >-
          TaintToleration gives `plain` 100 and `spot` 0, and its weight of 3 makes that a lead of 300.
          Emptiness cannot make up for that.
        reveal: {pod: web, point: NormalizeScore, node: spot, plugin: TaintToleration}
      claims:
      - cycles.web[0].nodes["plain"].scores.TaintToleration == 100 * 3 && 100 * 3 == 300 && cycles.web[0].nodes["spot"].scores.TaintToleration == 0
    - text: >-
        A toleration only allows a node. The pod goes there if that node then also scores best.
      show: {tab: YAML}
      task:
        text: >-
          Make `web` land on `gpu`, and leave the taint where it is.
        done: pods.web.node == "gpu"
        hint: >-
          Add `tolerations: [{key: dedicated, value: ml, effect: NoSchedule}]` to the pod's spec.
        solution:
        - kind: Pod
          name: web
          set: [spec, tolerations]
          to: [{key: dedicated, value: ml, effect: NoSchedule}]
