# An ordered set stops at the pod that is pending; scaling, deleting and lifting a gate free and fill the node.
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a}}
status: {capacity: {cpu: 7, memory: 16Gi, pods: 110}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  serviceName: db
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 2}}}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cache}
spec:
  replicas: 2
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache, is: cache}}
    spec:
      containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 1}}}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: index}
spec:
  completionMode: Indexed
  completions: 2
  parallelism: 3
  template:
    metadata: {labels: {app: index, is: index}}
    spec:
      restartPolicy: Never
      containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 0}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: gated}
spec:
  schedulingGates: [{name: example.com/wait}]
  containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 500m}}}]
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  events:
  - at: 2m
    scale: {kind: StatefulSet, name: db, replicas: 6}
  - at: 4m
    delete: {kind: ReplicaSet, name: cache}
  - at: 6m
    liftGate: {kind: Pod, name: gated}
