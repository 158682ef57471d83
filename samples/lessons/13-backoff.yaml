# Backoff
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
podInitialBackoffSeconds: 1
podMaxBackoffSeconds: 10
---
apiVersion: v1
kind: Pod
metadata:
  name: big
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 4, memory: 1Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels: {kubernetes.io/hostname: node-1}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Pod
metadata:
  name: job-1
spec:
  nodeName: node-1
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: job-2
spec:
  nodeName: node-1
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: job-3
spec:
  nodeName: node-1
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: job-4
spec:
  nodeName: node-1
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 1Gi}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  featureGates: {SchedulerPopFromBackoffQ: false}
  events:
  - {at: 500ms, delete: {kind: Pod, name: job-1, gracePeriodSeconds: 0}}
  - {at: 2s, delete: {kind: Pod, name: job-2, gracePeriodSeconds: 0}}
  - {at: 4s, delete: {kind: Pod, name: job-3, gracePeriodSeconds: 0}}
  - {at: 8s, delete: {kind: Pod, name: job-4, gracePeriodSeconds: 0}}
  lesson:
    title: Backoff
    steps:
    - text: >-
        `big` needs the whole node, on which four jobs run. A pod that fails is not retried on a timer. The
        Queue panel lists it as unschedulable: it waits for an event that its rejecting plugin cares about.
      show: {pod: big, panel: Queue}
      claims:
      - cycles.big[0].outcome == "unschedulable"
    - text: >-
        The first job ends after half a second, which wakes `big`. But each failure also starts a **backoff**,
        at first of 1 second. The pod now sits in backoff, with half of that second left.
      show: {pod: big, at: 500ms, panel: Queue}
      claims:
      - pods.big.backoffs[0].from == 0.5 && pods.big.backoffs[0].to == 1.0
    - text: >-
        At 1 second it is tried and fails again, as three jobs are left. The backoff doubles with each failure.
        The second job ends at 2 seconds.
      show: {pod: big, at: 1s, panel: Queue}
      question:
        text: >-
          At which second is the next attempt?
        choices: [2, 3, 10]
        answer: cycles.big[2].seconds
        explanation: >-
          The job's end wakes it, but this backoff lasts 2 seconds from the failure. The hatched part of its
          lane is the time that it sat out.
        reveal: {pod: big, at: 3s, panel: Queue}
      claims:
      - cycles.big[1].seconds == 1 && cycles.big[1].outcome == "unschedulable"
    - text: >-
        The fourth attempt fails at 7 seconds. The last job ends at 8 seconds.
      show: {pod: big, at: 7s, panel: Queue}
      question:
        text: >-
          At which second is `big` bound?
        choices: [8, 10, 15]
        answer: cycles.big[4].seconds
        explanation: >-
          Its fourth backoff lasts 8 seconds. At 9 seconds the node stands empty, and `big` still has 6 to sit
          out. Drag the cursor to watch that count down.
        reveal: {pod: big, at: 9s, panel: Queue}
      claims:
      - cycles.big.map(cycle, cycle.seconds) == [0, 1, 3, 7, 15]
      - pods.big.backoffs[3].from == 8.0 && pods.big.backoffs[3].to - 9.0 == 6.0
    - text: >-
        This lesson turns the feature gate SchedulerPopFromBackoffQ off, to show what a busy scheduler does.
        With it on, as by default, a scheduler with nothing else to do cuts the backoff short.
      show: {tab: YAML}
      task:
        text: >-
          Get `big` bound within ten seconds.
        done: cycles.big.exists(cycle, cycle.outcome == "scheduled" && cycle.seconds < 10)
        hint: >-
          Lower `podMaxBackoffSeconds` to 2.
        solution:
        - kind: KubeSchedulerConfiguration
          set: [podMaxBackoffSeconds]
          to: 2
