# Spreading: one small zone holds back the others
#
# web may differ by at most one pod between zones. zone-c has room for only one, so the sixth
# replica stays pending while the nodes of zone-a and zone-b are nearly empty.
apiVersion: v1
kind: Node
metadata:
  name: a-1
  labels:
    kubernetes.io/hostname: a-1
    topology.kubernetes.io/zone: zone-a
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: a-2
  labels:
    kubernetes.io/hostname: a-2
    topology.kubernetes.io/zone: zone-a
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: b-1
  labels:
    kubernetes.io/hostname: b-1
    topology.kubernetes.io/zone: zone-b
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: b-2
  labels:
    kubernetes.io/hostname: b-2
    topology.kubernetes.io/zone: zone-b
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: c-1
  labels:
    kubernetes.io/hostname: c-1
    topology.kubernetes.io/zone: zone-c
status:
  allocatable: {cpu: 2, memory: 8Gi, pods: 110}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 6
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: web}
      containers:
        - name: web
          image: registry.example/web:1
          resources:
            requests: {cpu: 1500m, memory: 2Gi}
