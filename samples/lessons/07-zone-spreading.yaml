# Zone spreading
apiVersion: v1
kind: Pod
metadata:
  name: web-1
  labels: {app: web}
spec:
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector: {matchLabels: {app: web}}
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-2
  labels: {app: web}
spec:
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector: {matchLabels: {app: web}}
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-3
  labels: {app: web}
spec:
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector: {matchLabels: {app: web}}
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-4
  labels: {app: web}
spec:
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector: {matchLabels: {app: web}}
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-5
  labels: {app: web}
spec:
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector: {matchLabels: {app: web}}
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-6
  labels: {app: web}
spec:
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: DoNotSchedule
    labelSelector: {matchLabels: {app: web}}
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: a-1
  labels: {kubernetes.io/hostname: a-1, topology.kubernetes.io/zone: a}
status:
  allocatable: {cpu: 16, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: b-1
  labels: {kubernetes.io/hostname: b-1, topology.kubernetes.io/zone: b}
status:
  allocatable: {cpu: 8, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: c-1
  labels: {kubernetes.io/hostname: c-1, topology.kubernetes.io/zone: c}
status:
  allocatable: {cpu: 1, memory: 4Gi, pods: 110}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: Zone spreading
    steps:
    - text: >-
        Six `web` pods spread over three zones with `maxSkew: 1`: no zone may get more than 1 ahead of the
        emptiest. `web-1` has just gone to `a-1`, the largest node.
      show: {pod: web-1}
      question:
        text: >-
          May `web-2` go to the same zone?
        choices: [allowed, rejected]
        answer: 'cycles["web-2"][0].nodes["a-1"].rejectedBy == "" ? "allowed" : "rejected"'
        explanation: >-
          Zone `a` would then have two pods, while the others have none.
        reveal: {pod: web-2, point: Filter, node: a-1, plugin: PodTopologySpread}
      claims:
      - pods["web-1"].node == "a-1"
      - cycles["web-2"][0].nodes["a-1"].rejectedBy == "PodTopologySpread"
    - text: >-
        Now each zone has one pod. The only node of zone `c` has 1 CPU, and is full. The other two have plenty
        of room.
      show: {pod: web-3}
      question:
        text: >-
          How many of the six pods are placed in the end?
        choices: [3, 5, 6]
        answer: size(pods.filter(name, pods[name].node != ""))
        explanation: >-
          A full zone still counts as the emptiest, and so holds all the others back.
        reveal: {pod: web-6, point: Filter, node: a-1, plugin: PodTopologySpread}
      claims:
      - pods["web-3"].node == "c-1"
      - cycles["web-6"][0].nodes["a-1"].rejectedBy == "PodTopologySpread"
      - cycles["web-6"][0].nodes["c-1"].reason == "Insufficient cpu"
    - text: >-
        With `whenUnsatisfiable: ScheduleAnyway`, the constraint only scores.
      show: {tab: YAML}
      task:
        text: >-
          Get `web-6` placed.
        done: pods["web-6"].node != ""
        hint: >-
          Make its constraint ScheduleAnyway, raise its maxSkew, or give `c-1` another CPU.
        solution:
        - kind: Pod
          name: web-6
          set: [spec, topologySpreadConstraints, 0, whenUnsatisfiable]
          to: ScheduleAnyway
