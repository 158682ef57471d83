# Waiting for room
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: urgent
value: 1000
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
  labels: {kubernetes.io/hostname: gpu-1}
status:
  allocatable: {cpu: 32, memory: 128Gi, nvidia.com/gpu: 4, pods: 110}
---
apiVersion: v1
kind: Pod
metadata:
  name: early
  annotations: {schedlab/runs-for: 10m}
spec:
  containers:
  - {name: main, image: registry.example/job:1, resources: {limits: {nvidia.com/gpu: 2}}}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  events:
  - at: 1m
    create:
      apiVersion: v1
      kind: Pod
      metadata:
        name: wide
        annotations: {schedlab/runs-for: 5m}
      spec:
        containers:
        - {name: main, image: registry.example/job:1, resources: {limits: {nvidia.com/gpu: 4}}}
  - at: 2m
    create:
      apiVersion: v1
      kind: Pod
      metadata:
        name: late
        annotations: {schedlab/runs-for: 20m}
      spec:
        containers:
        - {name: main, image: registry.example/job:1, resources: {limits: {nvidia.com/gpu: 2}}}
  lesson:
    title: Waiting for room
    steps:
    - text: >-
        The Time tab has a lane for each pod. The only node has 4 GPUs, and `early` holds 2 of them for 10
        minutes. `wide` has come after 1 minute and needs all 4, so it waits.
      show: {pod: wide, at: 90s, panel: Queue}
      claims:
      - pods.early.bound == 0 && pods.early.ended == 10 * 60
      - pods.wide.created == 1 * 60 && cycles.wide[0].outcome == "unschedulable"
    - text: >-
        After 2 minutes `late` will come. It needs 2 GPUs, and has the same priority as `wide`.
      show: {pod: wide, at: 90s, panel: Queue}
      question:
        text: >-
          Which of the two starts first?
        choices: [wide, late]
        answer: 'pods.late.bound < pods.wide.bound ? "late" : "wide"'
        explanation: >-
          The queue is not a line. A pod that does not fit is set aside, no room is saved for it, and any pod
          that fits goes ahead.
        reveal: {pod: late, at: 3m, panel: Queue}
      claims:
      - pods.late.bound == 2 * 60
    - text: >-
        `early` ends after 10 minutes. `late` runs for 20.
      show: {pod: wide, at: 3m, panel: Queue}
      question:
        text: >-
          At which minute does `wide` start?
        choices: [10, 12, 22]
        answer: pods.wide.bound / 60
        explanation: >-
          It is tried when `early` ends, and fails. Half of the GPUs then stand idle until `late` ends too. With
          a steady stream of small jobs, a large one can wait for ever.
        reveal: {pod: wide, at: 22m}
      claims:
      - cycles.wide[1].seconds == 10 * 60 && cycles.wide[1].outcome == "unschedulable"
      - pods.late.ended - pods.late.bound == 20 * 60
    - text: >-
        Only priority gives a pod a claim on room that others hold. With more nodes, a profile that packs small
        jobs together helps too: the Compare tab measures the waits.
      show: {tab: YAML}
      task:
        text: >-
          Make `wide` start within a minute of its arrival, without more GPUs or a smaller request.
        done: pods.wide.bound >= 0 && pods.wide.bound - pods.wide.created <= 60
        hint: >-
          Add `priorityClassName: urgent` to its spec, so that it preempts `early`.
        solution:
        - kind: Scenario
          set: [spec, events, 0, create, spec, priorityClassName]
          to: urgent
