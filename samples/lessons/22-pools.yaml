# Node pools
apiVersion: v1
kind: Pod
metadata:
  name: train-1
spec:
  tolerations: [{key: dedicated, value: ml, effect: NoSchedule}]
  nodeSelector: {team: ml}
  containers:
  - {name: main, image: registry.example/train:1, resources: {requests: {cpu: 6, memory: 8Gi}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: train-2
spec:
  tolerations: [{key: dedicated, value: ml, effect: NoSchedule}]
  nodeSelector: {team: ml}
  containers:
  - {name: main, image: registry.example/train:1, resources: {requests: {cpu: 6, memory: 8Gi}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: report
spec:
  containers:
  - {name: main, image: registry.example/report:1, resources: {requests: {cpu: 4, memory: 1Gi}}}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  pools:
  - {name: general, nodes: 2, cpu: 4, memory: 16Gi}
  - name: ml
    nodes: 1
    cpu: 8
    memory: 32Gi
    labels: {team: ml}
    taints: [{key: dedicated, value: ml, effect: NoSchedule}]
  lesson:
    title: Node pools
    steps:
    - text: >-
        A managed cluster is made of **pools** of equal nodes. The scheduler knows no pools, only their labels
        and taints. `train-1` selects the label of the pool `ml` and tolerates its taint, so it goes there.
      show: {pod: train-1}
      claims:
      - cycles["train-1"][0].feasible == 1 && pods["train-1"].node != ""
    - text: >-
        `train-2` is its twin, and the one node of `ml` has no room for both.
      show: {pod: train-2, point: QueueSort}
      question:
        text: >-
          Which pool must grow for it?
        choices: [general, ml, either]
        answer: 'pods["train-2"].reason.contains("2 node(s) didn''t match") ? "ml" : "either"'
        explanation: >-
          NodeAffinity rejects every node of `general`, and would reject a new one too. An autoscaler asks the
          same: would the pod fit a new node of this pool?
        reveal: {pod: train-2, point: Filter}
      claims:
      - pods["train-2"].node == ""
    - text: >-
        `report` requests 4 CPUs. The two machines of `general` have 4 CPUs each, and no pod yet.
      show: {pod: report, point: QueueSort}
      question:
        text: >-
          What becomes of it?
        choices: [scheduled, unschedulable]
        answer: cycles.report[0].outcome
        explanation: >-
          A node keeps some CPU for the kubelet and the system, so less than the machine has is
          **allocatable**. More nodes of this pool would never help.
        reveal: {pod: report, point: Filter, node: general-1, plugin: NodeResourcesFit}
      claims:
      - pods.report.reason.contains("2 Insufficient cpu")
    - text: >-
        One pod needs more nodes, and the other larger ones. The Scenario's `pools` describe both.
      show: {tab: YAML}
      task:
        text: >-
          Get all three pods placed by changing only the pools.
        done: '["train-1", "train-2", "report"].all(name, pods[name].node != "")'
        hint: >-
          Give `ml` 2 nodes, and the machines of `general` 8 CPUs.
        solution:
        - {kind: Scenario, set: [spec, pools, 1, nodes], to: 2}
        - {kind: Scenario, set: [spec, pools, 0, cpu], to: 8}
