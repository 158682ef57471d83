# The new pods of a rollout fit on one node only, so old ones stay.
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old, pool: old}}
status: {capacity: {cpu: 16, memory: 16Gi, pods: 110}}
---
apiVersion: v1
kind: Node
metadata: {name: new, labels: {kubernetes.io/hostname: new, pool: new}}
status: {capacity: {cpu: 3, memory: 16Gi, pods: 110}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 8
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, is: web-1}}
    spec:
      nodeSelector: {pool: old}
      containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 1}}}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: percent}
spec: {minAvailable: 50%, selector: {matchLabels: {app: web}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: count}
spec: {minAvailable: 5, selector: {matchLabels: {app: web}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: unavailable}
spec: {maxUnavailable: 3, selector: {matchLabels: {app: web}}}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  events:
  - at: 2m
    apply:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: 8
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web, is: web-2}}
          spec:
            nodeSelector: {pool: new}
            containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 1}}}]
