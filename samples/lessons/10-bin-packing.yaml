# Bin-packing
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: LeastAllocated
---
apiVersion: v1
kind: Pod
metadata:
  name: small-1
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: small-2
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: large
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 4, memory: 8Gi}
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
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: Bin-packing
    steps:
    - text: >-
        Two empty nodes have 4 CPUs each. `small-1` has just taken 1 CPU on one of them, by the toss of a
        coin.
      show: {pod: small-1}
      question:
        text: >-
          Where does `small-2` go?
        choices: [the same node, the other node]
        answer: 'pods["small-1"].node == pods["small-2"].node ? "the same node" : "the other node"'
        explanation: >-
          NodeResourcesFit scores with **LeastAllocated** by default: the emptier node wins.
        reveal: {pod: small-2}
      claims:
      - cycles["small-1"][0].tied == 2
    - text: >-
        That leaves room to burst everywhere, but no node empty. `large` needs all 4 CPUs of a node, and stays
        pending although 6 are free.
      show: {pod: large}
      claims:
      - pods.large.reason.contains("2 Insufficient cpu")
      - '2 * 4 - 2 == 6'
    - text: >-
        **MostAllocated** turns the score around, so that pods fill one node before they start on the next.
        That keeps room for large pods, and lets an autoscaler remove empty nodes.
      show: {tab: Profiles}
      task:
        text: >-
          Get all three pods placed by changing only the profile.
        done: pods.all(name, pod, pod.node != "")
        hint: >-
          Under Arguments, set the scoring strategy of NodeResourcesFit to MostAllocated.
        solution:
        - kind: KubeSchedulerConfiguration
          set: [profiles, 0, pluginConfig, 0, args, scoringStrategy, type]
          to: MostAllocated
