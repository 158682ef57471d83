# Gangs
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- plugins:
    multiPoint:
      enabled:
      - {name: Gang}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
  labels: {kubernetes.io/hostname: gpu-1}
status:
  allocatable: {cpu: 16, memory: 64Gi, pods: 110, nvidia.com/gpu: 4}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-2
  labels: {kubernetes.io/hostname: gpu-2}
status:
  allocatable: {cpu: 16, memory: 64Gi, pods: 110, nvidia.com/gpu: 4}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-3
  labels: {kubernetes.io/hostname: gpu-3}
status:
  allocatable: {cpu: 16, memory: 64Gi, pods: 110, nvidia.com/gpu: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: tune-1
  labels: {schedlab/gang: tune, schedlab/gang-size: "2"}
spec:
  nodeSelector: {kubernetes.io/hostname: gpu-3}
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
  name: tune-2
  labels: {schedlab/gang: tune, schedlab/gang-size: "2"}
spec:
  nodeSelector: {kubernetes.io/hostname: gpu-3}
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
  name: train-1
  labels: {schedlab/gang: train, schedlab/gang-size: "3"}
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
      limits: {nvidia.com/gpu: 4}
---
apiVersion: v1
kind: Pod
metadata:
  name: train-2
  labels: {schedlab/gang: train, schedlab/gang-size: "3"}
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
      limits: {nvidia.com/gpu: 4}
---
apiVersion: v1
kind: Pod
metadata:
  name: train-3
  labels: {schedlab/gang: train, schedlab/gang-size: "3"}
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
      limits: {nvidia.com/gpu: 4}
---
apiVersion: v1
kind: Pod
metadata:
  name: notebook
spec:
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
    title: Gangs
    steps:
    - text: >-
        Some jobs are useless until all their pods run, yet the scheduler places one pod at a time. The Gang
        plugin makes each wait at **Permit**, with its room reserved. `tune-1` waits there until `tune-2` has
        a node too.
      show: {pod: tune-1, point: Permit}
      claims:
      - pods["tune-1"].node == "gpu-3" && pods["tune-2"].node == "gpu-3"
      - '"Permit Gang" in cycles["tune-1"][0].steps'
    - text: >-
        The gang `train` has 3 pods of 4 GPUs each, and only two nodes are large enough.
      show: {pod: train-1, point: QueueSort}
      question:
        text: >-
          How many of its pods are bound in the end?
        choices: [0, 2, 3]
        answer: size(["train-1", "train-2", "train-3"].filter(name, pods[name].node != ""))
        explanation: >-
          Two wait for the third in vain. They time out, and **Unreserve** gives their room back.
        reveal: {pod: train-1}
      claims:
      - cycles["train-1"][0].waited == 60
      - '"Unreserve Gang" in cycles["train-1"][0].steps'
    - text: >-
        While they wait, their GPUs are taken but idle. `notebook` finds none at first, and is placed only
        after the timeout, at 60 seconds. Without the plugin, the two pods would hold them for ever.
      show: {pod: notebook, at: 60s}
      claims:
      - cycles.notebook[0].outcome == "unschedulable"
      - cycles.notebook[1].outcome == "scheduled" && cycles.notebook[1].seconds == 60
    - text: >-
        A gang starts only when there is room for all of it at once.
      show: {tab: YAML}
      task:
        text: >-
          Get the whole `train` gang bound.
        done: '["train-1", "train-2", "train-3"].all(name, pods[name].node != "")'
        hint: >-
          Give `gpu-3` four more GPUs.
        solution:
        - kind: Node
          name: gpu-3
          set: [status, allocatable, nvidia.com/gpu]
          to: 6
