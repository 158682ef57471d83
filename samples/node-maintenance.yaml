# Timed events: a node is emptied for maintenance, and its pods wait until another arrives.
#
# At 30 s `web` grows from 5 pods to 8. At 1 min worker-1 is cordoned, and at 1 min 10 s a NoExecute taint evicts its
# pods. Their replacements find no room until worker-4 joins at 3 min. Watch the Queue panel as you step.
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  events:
  - at: 30s
    scale: {kind: Deployment, name: web, replicas: 8}
  - at: 1m
    cordon: {node: worker-1}
  - at: 1m10s
    taint: {node: worker-1, key: example.com/maintenance, effect: NoExecute}
  - at: 3m
    create:
      apiVersion: v1
      kind: Node
      metadata:
        name: worker-4
        labels: {kubernetes.io/hostname: worker-4, topology.kubernetes.io/zone: zone-a}
      status:
        capacity: {cpu: "4", memory: 16Gi, pods: "110"}
  - at: 4m
    delete: {kind: Node, name: worker-1}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  labels: {kubernetes.io/hostname: worker-1, topology.kubernetes.io/zone: zone-a}
status:
  capacity: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  labels: {kubernetes.io/hostname: worker-2, topology.kubernetes.io/zone: zone-b}
status:
  capacity: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  labels: {kubernetes.io/hostname: worker-3, topology.kubernetes.io/zone: zone-c}
status:
  capacity: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 5
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - {name: web, image: "example.com/web:4", resources: {requests: {cpu: "1", memory: 2Gi}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs}
spec:
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs}}
    spec:
      containers:
      - {name: logs, image: "example.com/logs:2", resources: {requests: {cpu: 100m, memory: 128Mi}}}
