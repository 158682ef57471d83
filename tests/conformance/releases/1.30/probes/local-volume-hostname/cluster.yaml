# A local volume names its host by a label, which on one node is not the node's name. Does the pod get there?
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: '8', memory: 32Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {kubernetes.io/hostname: b}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: '8', memory: 32Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: c.example.com
  labels: {kubernetes.io/hostname: c}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: '8', memory: 32Gi, pods: '110'}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: on-a}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /mnt/disk}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [a]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: on-a}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  volumeName: on-a
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: on-b}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /mnt/disk}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [b]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: on-b}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  volumeName: on-b
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: on-c}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  local: {path: /mnt/disk}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [c]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: on-c}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  volumeName: on-c
---
apiVersion: v1
kind: Pod
metadata: {name: same-name}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: on-a}
---
apiVersion: v1
kind: Pod
metadata: {name: too-big}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '9'}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: on-b}
---
apiVersion: v1
kind: Pod
metadata: {name: other-name}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: on-c}
---
apiVersion: v1
kind: Pod
metadata: {name: two-hosts}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: on-a}
  - name: v1
    persistentVolumeClaim: {claimName: on-b}
