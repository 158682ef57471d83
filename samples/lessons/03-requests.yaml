# Requests, limits and GPUs
apiVersion: v1
kind: Pod
metadata:
  name: bursty
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 1Gi}
      limits: {cpu: 32}
---
apiVersion: v1
kind: Pod
metadata:
  name: limited
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      limits: {cpu: 32, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: train
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
      limits: {nvidia.com/gpu: 4}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
  labels: {kubernetes.io/hostname: gpu-1}
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110, nvidia.com/gpu: 4}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-2
  labels: {kubernetes.io/hostname: gpu-2}
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110, nvidia.com/gpu: 4}
---
apiVersion: v1
kind: Pod
metadata:
  name: notebook-1
spec:
  nodeName: gpu-1
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
      limits: {nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: notebook-2
spec:
  nodeName: gpu-2
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
      limits: {nvidia.com/gpu: 1}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: Requests, limits and GPUs
    steps:
    - text: >-
        Both nodes have 8 CPUs. `bursty` requests 1 CPU, with a limit of 32.
      show: {pod: bursty, point: QueueSort}
      question:
        text: >-
          What becomes of it?
        choices: [scheduled, unschedulable]
        answer: cycles.bursty[0].outcome
        explanation: >-
          The scheduler adds up **requests**. It looks at neither limits nor real usage.
        reveal: {pod: bursty, point: Filter, node: gpu-1, plugin: NodeResourcesFit}
    - text: >-
        `limited` has the same limit of 32 CPUs, and no request at all.
      show: {pod: limited, point: QueueSort}
      question:
        text: >-
          What becomes of this one?
        choices: [scheduled, unschedulable]
        answer: cycles.limited[0].outcome
        explanation: >-
          The API server fills in a missing request from the limit, so the scheduler sees a request for 32
          CPUs.
        reveal: {pod: limited, point: Filter, node: gpu-1, plugin: NodeResourcesFit}
      claims:
      - pods.limited.reason.contains("2 Insufficient cpu")
    - text: >-
        GPUs are counted in the same way, but only whole. Each node has 4, and a notebook holds 1 on each.
        `train` needs 4.
      show: {pod: train, point: QueueSort}
      question:
        text: >-
          Six GPUs are free. Does it fit?
        choices: [scheduled, unschedulable]
        answer: cycles.train[0].outcome
        explanation: >-
          A pod runs on one node, and neither node has enough. This is fragmentation.
        reveal: {pod: train, point: Filter, node: gpu-2, plugin: NodeResourcesFit}
      claims:
      - pods.train.reason.contains("2 Insufficient nvidia.com/gpu")
    - text: >-
        The scheduler never moves a running pod to tidy up, but you can.
      show: {tab: YAML}
      task:
        text: >-
          Make `train` land on `gpu-2`.
        done: pods.train.node == "gpu-2"
        hint: >-
          Change the `nodeName` of `notebook-2` to `gpu-1`.
        solution:
        - kind: Pod
          name: notebook-2
          set: [spec, nodeName]
          to: gpu-1
