# Normalizing and weights
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- plugins:
    multiPoint:
      enabled:
      - {name: NodeResourcesFit, weight: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: api
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 20
        preference: {matchExpressions: [{key: fast, operator: Exists}]}
      - weight: 5
        preference: {matchExpressions: [{key: cheap, operator: Exists}]}
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: fast
  labels: {kubernetes.io/hostname: fast, fast: cpu}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: cheap
  labels: {kubernetes.io/hostname: cheap, cheap: spot}
status:
  allocatable: {cpu: 16, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Pod
metadata:
  name: tenant
spec:
  nodeName: fast
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 2, memory: 4Gi}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: Normalizing and weights
    steps:
    - text: >-
        Plugins score in units of their own. `api` prefers `fast` with a weight of 20 and `cheap` with 5, and
        those are NodeAffinity's **raw** scores.
      show: {pod: api, point: Score}
      question:
        text: >-
          NormalizeScore scales the best to 100, and then the plugin's weight of 2 applies. What does `cheap`
          get?
        choices: [10, 25, 50]
        answer: cycles.api[0].nodes["cheap"].scores.NodeAffinity
        explanation: >-
          It has a quarter of the best raw score, so 25, times 2. `fast` gets 200.
        reveal: {pod: api, point: NormalizeScore, node: cheap, plugin: NodeAffinity}
      claims:
      - cycles.api[0].nodes["fast"].raw.NodeAffinity == 20 && cycles.api[0].nodes["cheap"].raw.NodeAffinity == 5
      - cycles.api[0].nodes["cheap"].scores.NodeAffinity == 25 * 2 && cycles.api[0].nodes["fast"].scores.NodeAffinity == 200
    - text: >-
        Press **Weighted** above the matrix. TaintToleration gives both nodes 300, the largest score there,
        and decides nothing. Only differences count.
      show: {pod: api, point: NormalizeScore, node: fast, plugin: TaintToleration}
      claims:
      - cycles.api[0].nodes.all(name, node, node.scores.TaintToleration == 300)
    - text: >-
        NodeResourcesFit likes the large, empty `cheap` far better: 93 against 25. At its weight of 1 that is
        not enough, and `fast` wins by 82.
      show: {pod: api, point: NormalizeScore, node: cheap, plugin: NodeResourcesFit}
      claims:
      - cycles.api[0].nodes["cheap"].scores.NodeResourcesFit == 93 && cycles.api[0].nodes["fast"].scores.NodeResourcesFit == 25
      - cycles.api[0].nodes["fast"].total - cycles.api[0].nodes["cheap"].total == 82
    - text: >-
        Weights belong to the scheduler's profile, not to the pod.
      show: {tab: Profiles}
      task:
        text: >-
          Make `api` land on `cheap` by changing one plugin's weight.
        done: pods.api.node == "cheap"
        hint: >-
          Double-click the weight of NodeResourcesFit, and make it 3.
        solution:
        - kind: KubeSchedulerConfiguration
          set: [profiles, 0, plugins, multiPoint, enabled, 0, weight]
          to: 3
