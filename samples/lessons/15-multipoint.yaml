# multiPoint and per-point overrides
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- plugins:
    multiPoint:
      enabled:
      - {name: TaintToleration, weight: 3}
    score:
      disabled:
      - {name: TaintToleration}
---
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
  name: reserved
  labels: {kubernetes.io/hostname: reserved}
spec:
  taints:
  - {key: reserved, effect: NoSchedule}
status:
  allocatable: {cpu: 16, memory: 32Gi, pods: 110}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: multiPoint and per-point overrides
    steps:
    - text: >-
        Most plugins extend several points. `multiPoint` turns a plugin on at all of them, and the list of a
        single point overrides that. This profile has TaintToleration under `multiPoint.enabled`, and under
        `score.disabled`.
      show: {pod: web, point: QueueSort, tab: Profiles}
      claims:
      - '!("Score TaintToleration" in cycles.web[0].steps)'
    - text: >-
        The node `reserved` has a NoSchedule taint, which `web` does not tolerate.
      show: {pod: web, point: QueueSort}
      question:
        text: >-
          What does Filter make of it?
        choices: [allowed, rejected]
        answer: 'cycles.web[0].nodes["reserved"].rejectedBy == "" ? "allowed" : "rejected"'
        explanation: >-
          The plugin is off at Score only. It still filters.
        reveal: {pod: web, point: Filter, node: reserved, plugin: TaintToleration}
      claims:
      - '"Filter TaintToleration" in cycles.web[0].steps'
    - text: >-
        `spot` is larger than `plain`, and has a PreferNoSchedule taint.
      show: {pod: web, point: Filter}
      question:
        text: >-
          Which node wins?
        choices: [plain, spot]
        answer: pods.web.node
        explanation: >-
          That kind of taint works only through the score, and the matrix has no such column now.
    - text: >-
        The grid shows what really runs at each point, beside the YAML that says so.
      show: {tab: Profiles}
      task:
        text: >-
          Make `web` avoid `spot` again, by changing only the profile.
        done: pods.web.node == "plain"
        hint: >-
          In the grid, double-click the cell of TaintToleration under Score.
        solution:
        - kind: KubeSchedulerConfiguration
          set: [profiles, 0, plugins, score]
