# Daemons follow the nodes and outlast a cordon and pressure; a NoExecute taint evicts what does not tolerate it.
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a}}
status: {capacity: {cpu: 4, memory: 16Gi, pods: 110}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs}
spec:
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs, is: logs}}
    spec:
      containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 100m}}}]
---
apiVersion: v1
kind: ReplicationController
metadata: {name: api}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: api, is: api}}
    spec:
      containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 1}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: bare}
spec:
  containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 1}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: tolerant}
spec:
  tolerations: [{key: repair, operator: Exists}]
  containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 1}}}]
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  events:
  - at: 2m
    create:
      apiVersion: v1
      kind: Node
      metadata: {name: b, labels: {kubernetes.io/hostname: b}}
      status: {capacity: {cpu: 4, memory: 16Gi, pods: 110}}
  - at: 4m
    cordon: {node: b}
  - at: 6m
    create:
      apiVersion: v1
      kind: Node
      metadata: {name: c, labels: {kubernetes.io/hostname: c}}
      status: {capacity: {cpu: 4, memory: 16Gi, pods: 110}}
  - at: 8m
    condition: {node: c, type: MemoryPressure, status: "True"}
  - at: 10m
    taint: {node: a, key: repair, effect: NoExecute}
  - at: 12m
    create:
      apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: late}
      spec:
        selector: {matchLabels: {app: late}}
        template:
          metadata: {labels: {app: late, is: late}}
          spec:
            containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 100m}}}]
  - at: 14m
    uncordon: {node: b}
