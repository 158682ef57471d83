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
        `big` needs the whole node, on which four jobs run. A pod that fails is not retried on a timer. It
        waits, as unschedulable, for an event that its rejecting plugin cares about: here, a pod leaving.
      show: {pod: big}
      claims:
      - cycles.big[0].outcome == "unschedulable"
    - text: >-
        The first job ends after half a second. But each failure also starts a **backoff**, at first of 1
        second, and the pod must sit that out.
      show: {pod: big}
      question:
        text: >-
          At which second is its next attempt?
        choices: [0, 1, 10]
        answer: cycles.big[1].seconds
        explanation: >-
          It fails again, as three jobs are left.
        reveal: {pod: big, attempt: 2}
      claims:
      - cycles.big[1].outcome == "unschedulable"
    - text: >-
        The backoff doubles with each failure, so the next attempts come at 3 and 7 seconds. The last job ends
        at 8 seconds.
      show: {pod: big, attempt: 4}
      question:
        text: >-
          At which second is `big` bound?
        choices: [8, 10, 15]
        answer: cycles.big[4].seconds
        explanation: >-
          Its fourth backoff lasts 8 seconds, and the node stands empty meanwhile.
        reveal: {pod: big, attempt: 5}
      claims:
      - cycles.big.map(cycle, cycle.seconds) == [0, 1, 3, 7, 15]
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
