# The preemptor binds where its victims were, and their replacements find the one place that is left.
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a, pool: main}}
status: {capacity: {cpu: 4, memory: 16Gi, pods: 110}}
---
apiVersion: v1
kind: Node
metadata: {name: b, labels: {kubernetes.io/hostname: b}}
status: {capacity: {cpu: 2, memory: 16Gi, pods: 110}}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 1000
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: batch}
spec:
  replicas: 2
  selector: {matchLabels: {app: batch}}
  template:
    metadata: {labels: {app: batch, is: batch}}
    spec:
      affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [
        {weight: 100, preference: {matchExpressions: [{key: pool, operator: Exists}]}}]}}
      containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 2}}}]
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  events:
  - at: 2m
    create:
      apiVersion: v1
      kind: Pod
      metadata: {name: urgent}
      spec:
        priorityClassName: high
        containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 3}}}]
