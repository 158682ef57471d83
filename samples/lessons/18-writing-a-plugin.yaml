# Writing a plugin
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- plugins:
    multiPoint:
      enabled:
      - {name: GreenPower, weight: 2}
---
apiVersion: v1
kind: Pod
metadata:
  name: render
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: coal
  labels: {kubernetes.io/hostname: coal, carbon: "800"}
status:
  allocatable: {cpu: 16, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: gas
  labels: {kubernetes.io/hostname: gas, carbon: "400"}
status:
  allocatable: {cpu: 8, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: wind
  labels: {kubernetes.io/hostname: wind, carbon: "20"}
status:
  allocatable: {cpu: 2, memory: 4Gi, pods: 110}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  plugins:
  - name: GreenPower
    filter: int(node.metadata.labels.carbon) < 500
    reason: node(s) ran on dirty power
  lesson:
    title: Writing a plugin
    steps:
    - text: >-
        A real plugin is Go code, built into a scheduler of your own. To try an idea first, a Scenario can
        declare one in CEL. `GreenPower` is enabled like any other, and its filter rejects nodes whose
        `carbon` label is 500 or more.
      show: {pod: render, point: Filter, node: coal, plugin: GreenPower}
      claims:
      - cycles.render[0].nodes["coal"].rejectedBy == "GreenPower"
    - text: >-
        It has no score yet. The labels of `gas` and `wind` say 400 and 20, and `gas` is the larger node.
      show: {pod: render, point: Filter}
      question:
        text: >-
          Which node wins?
        choices: [gas, wind]
        answer: pods.render.node
        explanation: >-
          A filter only says yes or no. Among the nodes that pass, the stock scorers decide.
    - text: >-
        Open the CEL Plugins page of the Profiles tab. A score is a whole number from 0 to 100, or any size if
        it is normalized.
      show: {tab: Profiles}
      task:
        text: >-
          Give `GreenPower` a score that sends `render` to `wind`.
        done: pods.render.node == "wind" && "Score GreenPower" in cycles.render[0].steps
        hint: >-
          Try `100 - int(node.metadata.labels.carbon) / 5`.
        solution:
        - kind: Scenario
          set: [spec, plugins, 0, score]
          to: 100 - int(node.metadata.labels.carbon) / 5
