# Image locality
apiVersion: v1
kind: Pod
metadata:
  name: serve
spec:
  containers:
  - name: main
    image: registry.example/model:3
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: nightly
spec:
  containers:
  - name: main
    image: registry.example/model:4
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: warm
  labels: {kubernetes.io/hostname: warm}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
  images:
  - {names: ['registry.example/model:3'], sizeBytes: 1200000000}
---
apiVersion: v1
kind: Node
metadata:
  name: cold
  labels: {kubernetes.io/hostname: cold}
status:
  allocatable: {cpu: 8, memory: 16Gi, pods: 110}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: Image locality
    steps:
    - text: >-
        `serve` uses an image of over a gigabyte, which the node `warm` has pulled already. `cold` has not,
        but it is twice as large.
      show: {pod: serve, point: QueueSort}
      question:
        text: >-
          Which node wins?
        choices: [warm, cold]
        answer: pods.serve.node
        explanation: >-
          ImageLocality gives `warm` 56, and it wins by 44. Only half of the image's size counts, because only
          half of the nodes have it: that keeps pods from all piling onto one node.
        reveal: {pod: serve, point: NormalizeScore, node: warm, plugin: ImageLocality}
      claims:
      - cycles.serve[0].nodes["warm"].scores.ImageLocality == 56
      - cycles.serve[0].nodes["warm"].total - cycles.serve[0].nodes["cold"].total == 44
    - text: >-
        `nightly` uses the next tag of the same image, which shares nearly all of its layers.
      show: {pod: nightly, point: QueueSort}
      question:
        text: >-
          What does ImageLocality give `warm` now?
        choices: [0, 30, 56]
        answer: cycles.nightly[0].nodes["warm"].scores.ImageLocality
        explanation: >-
          The scheduler compares names, and knows nothing of layers. So `nightly` goes to `cold`.
        reveal: {pod: nightly, point: NormalizeScore, node: warm, plugin: ImageLocality}
      claims:
      - pods.nightly.node == "cold"
    - text: >-
        Small images hardly count at all.
      show: {tab: YAML}
      task:
        text: >-
          Shrink the image on `warm` until `serve` goes to `cold`.
        done: pods.serve.node == "cold"
        hint: >-
          Take a zero off `sizeBytes`.
        solution:
        - kind: Node
          name: warm
          set: [status, images, 0, sizeBytes]
          to: 120000000
