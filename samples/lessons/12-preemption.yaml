# Preemption
apiVersion: v1
kind: Pod
metadata:
  name: checkout
spec:
  priorityClassName: high
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 2, memory: 2Gi}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: medium}
value: 500
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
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
kind: Node
metadata:
  name: node-2
  labels: {kubernetes.io/hostname: node-2}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: v1
kind: Pod
metadata:
  name: batch
spec:
  nodeName: node-1
  priorityClassName: low
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 2, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: search
spec:
  nodeName: node-1
  priorityClassName: medium
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 2, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: mail
spec:
  nodeName: node-2
  priorityClassName: medium
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 4, memory: 2Gi}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: Preemption
    steps:
    - text: >-
        Both nodes are full, and `checkout`, of high priority, needs 2 CPUs. When no node passes Filter,
        **PostFilter** looks for pods of lower priority to evict. `batch` is low, while `search` beside it and
        `mail` on the other node are medium.
      show: {pod: checkout, point: Filter}
      question:
        text: >-
          Who is evicted?
        choices: [batch, search, mail]
        answer: cycles.checkout[0].victims[0]
        explanation: >-
          Each node is tried, and the one whose victims matter least wins. `search` can stay, as evicting
          `batch` is enough.
        reveal: {pod: checkout, point: PostFilter}
      claims:
      - cycles.checkout[0].feasible == 0 && size(cycles.checkout[0].victims) == 1
    - text: >-
        This attempt still fails. The pod is only **nominated** to `node-1`, which keeps the room for it. Its
        victim has the default grace period of 30 seconds to shut down.
      show: {pod: checkout}
      question:
        text: >-
          After how many seconds is `checkout` bound?
        choices: [0, 1, 30]
        answer: cycles.checkout[1].seconds
        explanation: >-
          It waits for the victim to be gone, and then tries its nominated node first.
        reveal: {pod: checkout, attempt: 2}
      claims:
      - cycles.checkout[0].outcome == "unschedulable" && cycles.checkout[0].nominated == "node-1"
      - cycles.checkout[1].seconds == 30
    - text: >-
        A PodDisruptionBudget or a higher priority steers preemption to other victims.
      show: {tab: YAML}
      task:
        text: >-
          Protect `batch` and `search`, so that `mail` is evicted instead.
        done: cycles.checkout[0].victims == ["mail"]
        hint: >-
          A pod is never evicted for one of the same priority. Make both of them `high`.
        solution:
        - kind: Pod
          name: batch
          set: [spec, priorityClassName]
          to: high
        - kind: Pod
          name: search
          set: [spec, priorityClassName]
          to: high
