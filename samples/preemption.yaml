# Preemption: who makes way for an urgent pod
#
# Every node is full. Evicting pods would make room on three of them: see at PostFilter which rule
# picks one, and in the Timeline how checkout comes back once its victim has shut down.
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels:
    kubernetes.io/hostname: node-1
    topology.kubernetes.io/zone: zone-a
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: node-2
  labels:
    kubernetes.io/hostname: node-2
    topology.kubernetes.io/zone: zone-a
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: node-3
  labels:
    kubernetes.io/hostname: node-3
    topology.kubernetes.io/zone: zone-b
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: node-4
  labels:
    kubernetes.io/hostname: node-4
    topology.kubernetes.io/zone: zone-b
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: batch
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: normal
value: 100
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: critical
value: 1000
---
apiVersion: v1
kind: Pod
metadata:
  name: report-0
  labels: {app: report}
spec:
  nodeName: node-1
  priorityClassName: batch
  containers:
    - name: report
      image: registry.example/report:1
      resources:
        requests: {cpu: 4, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-0
  labels: {app: web}
spec:
  nodeName: node-1
  priorityClassName: normal
  containers:
    - name: web
      image: registry.example/web:1
      resources:
        requests: {cpu: 4, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-1
  labels: {app: web}
spec:
  nodeName: node-2
  priorityClassName: normal
  containers:
    - name: web
      image: registry.example/web:1
      resources:
        requests: {cpu: 4, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-2
  labels: {app: web}
spec:
  nodeName: node-2
  priorityClassName: normal
  containers:
    - name: web
      image: registry.example/web:1
      resources:
        requests: {cpu: 4, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: indexer-0
  labels: {app: indexer}
spec:
  nodeName: node-3
  priorityClassName: batch
  containers:
    - name: indexer
      image: registry.example/indexer:1
      resources:
        requests: {cpu: 2, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: indexer-1
  labels: {app: indexer}
spec:
  nodeName: node-3
  priorityClassName: batch
  containers:
    - name: indexer
      image: registry.example/indexer:1
      resources:
        requests: {cpu: 2, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-3
  labels: {app: web}
spec:
  nodeName: node-3
  priorityClassName: normal
  containers:
    - name: web
      image: registry.example/web:1
      resources:
        requests: {cpu: 4, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: database-0
  labels: {app: database}
spec:
  nodeName: node-4
  priorityClassName: critical
  containers:
    - name: database
      image: registry.example/database:1
      resources:
        requests: {cpu: 8, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: checkout
  labels: {app: checkout}
spec:
  priorityClassName: critical
  containers:
    - name: checkout
      image: registry.example/checkout:1
      resources:
        requests: {cpu: 4, memory: 4Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: cleanup
  labels: {app: cleanup}
spec:
  priorityClassName: batch
  containers:
    - name: cleanup
      image: registry.example/cleanup:1
      resources:
        requests: {cpu: 1, memory: 1Gi}
