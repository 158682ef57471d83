# Every field of a Scenario but `recorded`, which recording.yaml has.
apiVersion: schedlab/v1
kind: Scenario
spec:
  seed: 7
  preferences: {default/tied: n3}
  featureGates: {SchedulerPopFromBackoffQ: false}
  schedulers:
  - profiles: [batch]
  cacheLag: 250ms
  plugins:
  - name: Green
    preFilter: '!("banned" in pod.metadata.labels)'
    filter: node.metadata.labels[?"power"].orValue("") != "coal"
    score: size(pods)
    normalize: LowerIsBetter
    permit: '!("waits" in pod.metadata.labels) || placedPods.exists(other, other.metadata.name == "late")'
    permitTimeout: 20s
    reason: it was not green
    passesAt: [reserve, preBind]
  - name: Roomy
    score: node.allocatable["cpu"]
    normalize: HigherIsBetter
  events:
  - at: 10s
    create:
    - {apiVersion: v1, kind: Pod, metadata: {name: late}, spec: {containers: [{name: c, image: app}]}}
    - apiVersion: v1
      kind: Node
      metadata: {name: n4, labels: {kubernetes.io/hostname: n4, topology.kubernetes.io/zone: b}}
      status: {allocatable: {cpu: 2, memory: 8Gi, pods: 20}}
  - at: 20s
    apply:
      apiVersion: v1
      kind: Node
      metadata: {name: coal, labels: {kubernetes.io/hostname: coal, topology.kubernetes.io/zone: b, power: wind}}
      status: {allocatable: {cpu: 4, memory: 8Gi, pods: 20}}
  - {at: 30s, cordon: {node: n1}}
  - {at: 40s, scale: {kind: Deployment, namespace: shop, name: web, replicas: 3}}
  - {at: 50s, taint: {node: n2, key: repair, value: disk, effect: NoExecute}}
  - {at: 1m, uncordon: {node: n1}}
  - {at: 1m10s, untaint: {node: n2, key: repair, effect: NoExecute}}
  - {at: 1m20s, condition: {node: n3, type: MemoryPressure, status: "True"}}
  - {at: 1m30s, liftGate: {kind: Pod, namespace: default, name: gated, gate: example.com/approval}}
  - {at: 1h, delete: {kind: Pod, namespace: default, name: tied, gracePeriodSeconds: 5}}
  lesson:
    title: Every field
    steps:
    - text: "`tied` could go to any of three nodes."
      show: {pod: tied, attempt: 1, point: Filter, plugin: Green, node: coal, tab: Cycle}
      question:
        text: Where does it go?
        choices: [n1, n3]
        answer: cycles.tied[0].node
        explanation: The Scenario **prefers** it.
        reveal: {pod: tied, point: Score, node: n3, plugin: NodeResourcesFit}
      claims:
      - cycles.tied[0].tied == 3
    - text: One pod stays pending.
      task:
        text: Place `banned`.
        done: pods.banned.node != ""
        hint: Look at its labels.
        solution:
        - {kind: Pod, name: banned, set: [metadata, labels, banned]}
        - {kind: Pod, name: banned, set: [spec, containers, 0, image], to: other}
---
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
profiles:
- schedulerName: default-scheduler
  plugins:
    multiPoint:
      enabled: [{name: Green, weight: 2}, {name: Roomy}, {name: Gang}]
- schedulerName: batch
---
apiVersion: v1
kind: Node
metadata: {name: coal, labels: {kubernetes.io/hostname: coal, topology.kubernetes.io/zone: b, power: coal}}
status: {allocatable: {cpu: 4, memory: 8Gi, pods: 20}}
---
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {kubernetes.io/hostname: n1, topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 4, memory: 8Gi, pods: 20}}
---
apiVersion: v1
kind: Node
metadata: {name: n2, labels: {kubernetes.io/hostname: n2, topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 4, memory: 8Gi, pods: 20}}
---
apiVersion: v1
kind: Node
metadata: {name: n3, labels: {kubernetes.io/hostname: n3, topology.kubernetes.io/zone: b}}
status: {allocatable: {cpu: 4, memory: 8Gi, pods: 20}}
---
apiVersion: v1
kind: Pod
metadata: {name: tied}
spec: {containers: [{name: c, image: app, resources: {requests: {cpu: 1}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: racer}
spec: {schedulerName: batch, nodeSelector: {kubernetes.io/hostname: n3}, containers: [{name: c, image: app, resources: {requests: {cpu: 4}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: banned, labels: {banned: "yes"}}
spec: {containers: [{name: c, image: app, resources: {requests: {cpu: 1}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: waits, labels: {waits: "yes"}}
spec: {containers: [{name: c, image: app, resources: {requests: {cpu: 1}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: gated}
spec: {schedulingGates: [{name: example.com/approval}], containers: [{name: c, image: app, resources: {requests: {cpu: 1}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: member, labels: {schedlab/gang: pair, schedlab/gang-size: "2", schedlab/gang-timeout-seconds: "5"}}
spec: {containers: [{name: c, image: app, resources: {requests: {cpu: 1}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: c, image: app, resources: {requests: {cpu: 1}}}]}
