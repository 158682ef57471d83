# A pod's way from queue to bind
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 2, memory: 2Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: small
  labels: {kubernetes.io/hostname: small}
status:
  allocatable: {cpu: 1, memory: 2Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: medium
  labels: {kubernetes.io/hostname: medium}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: large
  labels: {kubernetes.io/hostname: large}
status:
  allocatable: {cpu: 8, memory: 16Gi, pods: 110}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: A pod's way from queue to bind
    steps:
    - text: >-
        The pod `web` has no node yet. The scheduler takes one pod at a time from its queue and leads it
        through a fixed row of **extension points**, shown in the strip below. At each point, **plugins** do
        the work.
      show: {pod: web, point: QueueSort}
      claims:
      - order == ["web"]
    - text: >-
        First, **Filter** rules out the nodes that cannot run the pod. `web` requests 2 CPUs. The nodes
        `small`, `medium` and `large` have 1, 4 and 8.
      show: {pod: web, point: QueueSort}
      question:
        text: >-
          How many nodes pass?
        choices: [1, 2, 3]
        answer: cycles.web[0].feasible
        explanation: >-
          NodeResourcesFit rejects `small`, and the Why panel on the right says why. Click any cell of the
          matrix to see its reasons.
        reveal: {pod: web, point: Filter, node: small, plugin: NodeResourcesFit}
      claims:
      - cycles.web[0].nodes["small"].reason == "Insufficient cpu"
    - text: >-
        Then **Score** rates the nodes that are left. Each plugin gives 0 to 100, and the weighted sum
        decides.
      show: {pod: web, point: Filter}
      question:
        text: >-
          Both nodes are empty. Which one wins?
        choices: [medium, large]
        answer: pods.web.node
        explanation: >-
          By default the scheduler prefers the node that stays emptier. NodeResourcesFit gives `large` 81 and
          `medium` 62.
        reveal: {pod: web, point: NormalizeScore, node: large, plugin: NodeResourcesFit}
      claims:
      - cycles.web[0].nodes["large"].scores.NodeResourcesFit == 81
      - cycles.web[0].nodes["medium"].scores.NodeResourcesFit == 62
    - text: >-
        The choice is made. **Reserve** sets the room aside, so that the next pod's cycle can start at once.
        **Bind** then writes the node's name into the pod. That is all a scheduler does: the node's kubelet
        starts the containers.
      show: {pod: web, point: Bind}
      claims:
      - '"Bind DefaultBinder" in cycles.web[0].steps'
    - text: >-
        Every edit runs the scheduler again, at once. The YAML tab holds the whole cluster, with `web` at the
        top.
      show: {tab: YAML}
      task:
        text: >-
          Make `web` so large that no node can take it, then read why in the Cycle tab.
        done: pods.web.node == "" && pods.web.reason.contains("3 Insufficient")
        hint: >-
          Change the pod's `cpu: 2` to more than any node has, such as `cpu: 16`.
        solution:
        - kind: Pod
          name: web
          set: [spec, containers, 0, resources, requests, cpu]
          to: 16
