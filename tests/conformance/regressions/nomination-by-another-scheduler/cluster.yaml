# A pod that no profile takes holds no room on its nominated node.
apiVersion: v1
kind: Node
metadata:
  name: n1
  labels: {kubernetes.io/hostname: n1}
status:
  capacity: {cpu: 800m, memory: 8Gi, pods: '110'}
---
apiVersion: v1
kind: Pod
metadata: {name: foreign}
spec:
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: 500m, memory: 256Mi}
  schedulerName: nobody
status: {nominatedNodeName: n1}
---
apiVersion: v1
kind: Pod
metadata: {name: ours}
spec:
  containers:
  - name: main
    image: busybox
    resources:
      requests: {cpu: 500m, memory: 256Mi}
