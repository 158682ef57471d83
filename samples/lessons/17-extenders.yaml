# Extenders and their cost
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
extenders:
- urlPrefix: schedlab://demo
  filterVerb: filter
  prioritizeVerb: prioritize
  weight: 1
  nodeCacheCapable: false
---
apiVersion: v1
kind: Pod
metadata:
  name: cad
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
  name: node-1
  labels: {kubernetes.io/hostname: node-1, demo.schedlab/refuse: no-licence}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels: {kubernetes.io/hostname: node-2, demo.schedlab/score: "6"}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
  labels: {kubernetes.io/hostname: node-3, demo.schedlab/score: "4"}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Pod
metadata:
  name: tenant
spec:
  nodeName: node-2
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 3, memory: 6Gi}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: Extenders and their cost
    steps:
    - text: >-
        An **extender** is a web service that the scheduler asks after its own filters. This one is built in,
        and refuses `node-1`.
      show: {pod: cad, point: Filter, node: node-1, plugin: Extender1}
      claims:
      - cycles.cad[0].nodes["node-1"].rejectedBy == "Extender1"
    - text: >-
        It scores too, on the old scale of 0 to 10. It gives `node-2` a 6, and its weight is 1.
      show: {pod: cad, point: Score}
      question:
        text: >-
          How much does that add to the node's total?
        choices: [6, 60, 100]
        answer: cycles.cad[0].nodes["node-2"].scores.Extender1
        explanation: >-
          The scheduler multiplies by 10, and does not normalize.
        reveal: {pod: cad, point: NormalizeScore, node: node-2, plugin: Extender1}
      claims:
      - cycles.cad[0].nodes["node-2"].raw.Extender1 == 6 && cycles.cad[0].nodes["node-2"].scores.Extender1 == 6 * 10
    - text: >-
        That cost 2 HTTP calls for one pod, each with whole Node objects in it, and the scheduler does nothing
        else while it waits. If the filter call fails, so does the attempt, unless the extender is
        `ignorable`. The Why panel lists the calls, and View > Extender Calls shows them in full.
      show: {pod: cad, point: Score}
      claims:
      - size(cycles.cad[0].calls) == 2
    - text: >-
        There is a hidden cost too. The scheduler scores the nodes that come back as though they were empty.
        `node-2` is nearly full, yet NodeResourcesFit gives it 75, the same as the empty `node-3`, and it
        wins.
      show: {pod: cad, point: NormalizeScore, node: node-2, plugin: NodeResourcesFit}
      claims:
      - cycles.cad[0].nodes["node-2"].scores.NodeResourcesFit == 75 && cycles.cad[0].nodes["node-3"].scores.NodeResourcesFit == 75
      - pods.cad.node == "node-2"
    - text: >-
        An extender that keeps its own cache of nodes needs only their names.
      show: {tab: YAML}
      task:
        text: >-
          Make the requests smaller, so that `cad` also goes to the empty node.
        done: pods.cad.node == "node-3" && size(cycles.cad[0].calls) == 2
        hint: >-
          Set `nodeCacheCapable: true`.
        solution:
        - kind: KubeSchedulerConfiguration
          set: [extenders, 0, nodeCacheCapable]
          to: true
