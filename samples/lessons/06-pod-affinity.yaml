# Pod affinity and anti-affinity
apiVersion: v1
kind: Pod
metadata:
  name: web-1
  labels: {app: web}
spec:
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchLabels: {app: cache}}
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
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
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchLabels: {app: cache}}
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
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
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchLabels: {app: cache}}
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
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
  name: intruder
  labels: {app: web}
spec:
  nodeSelector: {kubernetes.io/hostname: node-1}
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels: {kubernetes.io/hostname: node-1}
status:
  allocatable: {cpu: 8, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels: {kubernetes.io/hostname: node-2}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
  labels: {kubernetes.io/hostname: node-3}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Pod
metadata:
  name: cache-1
  labels: {app: cache}
spec:
  nodeName: node-1
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: cache-2
  labels: {app: cache}
spec:
  nodeName: node-2
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: cache-3
  labels: {app: cache}
spec:
  nodeName: node-2
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: Pod affinity and anti-affinity
    steps:
    - text: >-
        Pod affinity picks nodes by the pods that are on them. Each `web` pod must share a node with a cache,
        and caches run on `node-1` and `node-2`. So InterPodAffinity rejects `node-3`.
      show: {pod: web-1, point: Filter, node: node-3, plugin: InterPodAffinity}
      claims:
      - cycles["web-1"][0].nodes["node-3"].rejectedBy == "InterPodAffinity"
    - text: >-
        Each also has an anti-affinity: no other `app: web` pod may be on its node.
      show: {pod: web-1}
      question:
        text: >-
          How many of the three are placed?
        choices: [1, 2, 3]
        answer: size(["web-1", "web-2", "web-3"].filter(name, pods[name].node != ""))
        explanation: >-
          For `web-3`, one node lacks a cache, and the others have a `web` pod already.
        reveal: {pod: web-3}
      claims:
      - pods["web-3"].node == ""
    - text: >-
        `intruder` is labelled `app: web`, and wants `node-1`, which has room. It has no affinity rules of its
        own.
      show: {pod: intruder, point: QueueSort}
      question:
        text: >-
          What becomes of it?
        choices: [scheduled, unschedulable]
        answer: cycles.intruder[0].outcome
        explanation: >-
          Required anti-affinity works both ways. The pod that is there already keeps it out.
        reveal: {pod: intruder, point: Filter, node: node-1, plugin: InterPodAffinity}
      claims:
      - cycles.intruder[0].nodes["node-1"].reason.contains("existing pods anti-affinity")
    - text: >-
        Hard rules like these cap how many replicas can ever run.
      show: {tab: YAML}
      task:
        text: >-
          Get all three `web` pods placed, without changing them.
        done: '["web-1", "web-2", "web-3"].all(name, pods[name].node != "")'
        hint: >-
          `node-2` has two caches. Change the `nodeName` of `cache-3` to `node-3`.
        solution:
        - kind: Pod
          name: cache-3
          set: [spec, nodeName]
          to: node-3
