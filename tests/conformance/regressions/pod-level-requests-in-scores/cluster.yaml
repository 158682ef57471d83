# NodeResourcesFit scores the incoming pod by its containers, and a running pod by its pod-level requests.
apiVersion: v1
kind: Node
metadata:
  name: n1
  labels: {kubernetes.io/hostname: n1}
status:
  capacity: {cpu: '4', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: n2
  labels: {kubernetes.io/hostname: n2}
status:
  capacity: {cpu: '8', memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata: {name: first}
spec:
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: 500m, memory: 256Mi}
  resources:
    requests: {cpu: '3', memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata: {name: second}
spec:
  containers:
  - {name: main, image: busybox}
  resources:
    limits: {cpu: 800m, memory: 5G}
