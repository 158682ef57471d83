# Rollouts need room
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: registry.example/web:1
        resources:
          requests: {cpu: 3, memory: 1Gi}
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
kind: Node
metadata:
  name: node-3
  labels: {kubernetes.io/hostname: node-3}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  events:
  - at: 1m
    apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 3
        strategy:
          rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
        selector:
          matchLabels: {app: web}
        template:
          metadata:
            labels: {app: web}
          spec:
            containers:
            - name: main
              image: registry.example/web:2
              resources:
                requests: {cpu: 3, memory: 1Gi}
  lesson:
    title: Rollouts need room
    steps:
    - text: >-
        The Deployment `web` has 3 replicas of 3 CPUs, one on each node of 4 CPUs. All is well, and the
        cluster is as full as it can be.
      show: {at: 30s}
      claims:
      - size(pods.filter(name, pods[name].bound == 0)) == 3
    - text: >-
        After 1 minute its image changes. With `maxSurge: 1` and `maxUnavailable: 0`, the controller makes one
        new pod, and removes an old one only once the new one is ready.
      show: {at: 30s}
      question:
        text: >-
          How many pods of the new version get a node?
        choices: [0, 1, 3]
        answer: size(pods.filter(name, pods[name].bound >= 60))
        explanation: >-
          The new pod needs the room of an old one, and the old one waits for the new. The scheduler knows
          nothing of rollouts, and evicts no pod for one of equal priority.
        reveal: {pod: web-c45f487ddd-h958x, point: Filter}
      claims:
      - size(pods.filter(name, pods[name].created == 60)) == 1
    - text: >-
        So the rollout is stuck, while the old version serves on and nothing looks broken. The Overview names
        the workload and the cause.
      show: {tab: Overview}
      claims:
      - size(pods.filter(name, pods[name].node == "")) == 1
    - text: >-
        A rollout needs either spare room for its surge, or leave to take a pod down first.
      show: {tab: YAML}
      task:
        text: >-
          Let the rollout finish on these three nodes. Then see in the Time tab how each new pod waits out the
          grace period of an old one.
        done: size(pods.filter(name, pods[name].bound >= 60 && pods[name].node != "")) == 3
        hint: >-
          Set `maxUnavailable` to 1.
        solution:
        - kind: Scenario
          set: [spec, events, 0, apply, spec, strategy, rollingUpdate, maxUnavailable]
          to: 1
