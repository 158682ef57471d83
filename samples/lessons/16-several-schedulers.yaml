# Several profiles against several schedulers
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
- schedulerName: batch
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
      requests: {cpu: 3, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: job
spec:
  schedulerName: batch
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 3, memory: 2Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels: {kubernetes.io/hostname: node-1}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  schedulers:
  - profiles: [batch]
  cacheLag: 100ms
  lesson:
    title: Several profiles against several schedulers
    steps:
    - text: >-
        `web` goes to the default scheduler, and `job` to one named `batch`. Here they are two separate
        programs, each with its own queue and its own cache of the cluster. `web` has just taken 3 of the
        node's 4 CPUs.
      show: {pod: web}
      claims:
      - pods.web.node == "node-1"
    - text: >-
        At the same moment, `batch` looks at `job`, which needs 3 CPUs too. News of `web` takes 100 ms to
        reach its cache.
      show: {pod: job, point: QueueSort}
      question:
        text: >-
          What does that scheduler decide?
        choices: [scheduled, unschedulable]
        answer: cycles.job[0].outcome
        explanation: >-
          In its cache the node is still empty, so it gives the same room away again. The API server does not
          check that a pod fits.
        reveal: {pod: job, point: Filter, node: node-1, plugin: NodeResourcesFit}
      claims:
      - cycles.job[0].node == "node-1"
    - text: >-
        The node's kubelet has the last word. It refuses `job` with **OutOfcpu**, as the Why panel says. The
        pod is then Failed, not pending, and only a controller would make another.
      show: {pod: job}
      claims:
      - pods.job.reason.contains("OutOfcpu") && size(cycles.job) == 1
    - text: >-
        **Profiles** in one scheduler can differ just as much, but they share a queue and a cache, and take
        turns.
      show: {tab: YAML}
      task:
        text: >-
          Make both profiles part of one scheduler, so that `job` waits safely.
        done: cycles.job[0].outcome == "unschedulable"
        hint: >-
          In the Scenario, delete `schedulers:` and the line under it.
        solution:
        - kind: Scenario
          set: [spec, schedulers]
