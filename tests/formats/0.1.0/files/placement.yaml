apiVersion: v1
kind: Node
metadata:
  name: control-1
  labels:
    kubernetes.io/hostname: control-1
    topology.kubernetes.io/zone: zone-a
spec:
  taints:
    - key: node-role.kubernetes.io/control-plane
      effect: NoSchedule
status:
  allocatable:
    cpu: 4
    memory: 16Gi
    pods: 110
---
apiVersion: v1
kind: Node
metadata:
  name: cpu-a1
  labels:
    kubernetes.io/hostname: cpu-a1
    topology.kubernetes.io/zone: zone-a
status:
  allocatable:
    cpu: 16
    memory: 64Gi
    pods: 110
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-a1
  labels:
    kubernetes.io/hostname: gpu-a1
    topology.kubernetes.io/zone: zone-a
status:
  allocatable:
    cpu: 32
    memory: 128Gi
    pods: 110
    nvidia.com/gpu: 4
  images:
    - names:
        - registry.example/trainer:2.1
      sizeBytes: 2400000000
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-a2
  labels:
    kubernetes.io/hostname: gpu-a2
    topology.kubernetes.io/zone: zone-a
status:
  allocatable:
    cpu: 32
    memory: 128Gi
    pods: 110
    nvidia.com/gpu: 4
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-b1
  labels:
    kubernetes.io/hostname: gpu-b1
    topology.kubernetes.io/zone: zone-b
status:
  allocatable:
    cpu: 32
    memory: 128Gi
    pods: 110
    nvidia.com/gpu: 4
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-b2
  labels:
    kubernetes.io/hostname: gpu-b2
    topology.kubernetes.io/zone: zone-b
spec:
  taints:
    - key: spot
      effect: PreferNoSchedule
status:
  allocatable:
    cpu: 16
    memory: 64Gi
    pods: 110
    nvidia.com/gpu: 2
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-c1
  labels:
    kubernetes.io/hostname: gpu-c1
    topology.kubernetes.io/zone: zone-c
status:
  allocatable:
    cpu: 32
    memory: 128Gi
    pods: 110
    nvidia.com/gpu: 4
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-c2
  labels:
    kubernetes.io/hostname: gpu-c2
    topology.kubernetes.io/zone: zone-c
spec:
  unschedulable: true
  taints:
    - key: node.kubernetes.io/unschedulable
      effect: NoSchedule
status:
  allocatable:
    cpu: 32
    memory: 128Gi
    pods: 110
    nvidia.com/gpu: 4
---
apiVersion: v1
kind: Pod
metadata:
  name: infer-0
  labels:
    app: infer
spec:
  nodeName: gpu-b1
  containers:
    - name: infer
      image: registry.example/infer:1.4
      resources:
        requests:
          cpu: 14
          memory: 24Gi
        limits:
          nvidia.com/gpu: 2
---
apiVersion: v1
kind: Pod
metadata:
  name: infer-1
  labels:
    app: infer
spec:
  nodeName: gpu-c1
  containers:
    - name: infer
      image: registry.example/infer:1.4
      resources:
        requests:
          cpu: 12
          memory: 48Gi
        limits:
          nvidia.com/gpu: 3
---
apiVersion: v1
kind: Pod
metadata:
  name: trainer-0
  labels:
    app: trainer
spec:
  nodeName: gpu-a1
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels:
          app: trainer
  containers:
    - name: trainer
      image: registry.example/trainer:2.1
      resources:
        requests:
          cpu: 8
          memory: 32Gi
        limits:
          nvidia.com/gpu: 2
---
apiVersion: v1
kind: Pod
metadata:
  name: trainer-1
  labels:
    app: trainer
spec:
  nodeName: gpu-a2
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels:
          app: trainer
  containers:
    - name: trainer
      image: registry.example/trainer:2.1
      resources:
        requests:
          cpu: 8
          memory: 32Gi
        limits:
          nvidia.com/gpu: 2
---
apiVersion: v1
kind: Pod
metadata:
  name: trainer-2
  labels:
    app: trainer
spec:
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels:
          app: trainer
  containers:
    - name: trainer
      image: registry.example/trainer:2.1
      resources:
        requests:
          cpu: 8
          memory: 32Gi
        limits:
          nvidia.com/gpu: 2
  nodeName: gpu-b1
---
apiVersion: v1
kind: Pod
metadata:
  name: llm-0
  labels:
    app: llm
spec:
  containers:
    - name: llm
      image: registry.example/llm:0.9
      resources:
        requests:
          cpu: 16
          memory: 64Gi
        limits:
          nvidia.com/gpu: 4
---
apiVersion: v1
kind: Pod
metadata:
  name: trainer-3
  labels:
    app: trainer
spec:
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels:
          app: trainer
  containers:
    - name: trainer
      image: registry.example/trainer:2.1
      resources:
        requests:
          cpu: 8
          memory: 32Gi
        limits:
          nvidia.com/gpu: 2
  nodeName: gpu-a1
---
apiVersion: v1
kind: Pod
metadata:
  name: trainer-4
  labels:
    app: trainer
spec:
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: ScheduleAnyway
      labelSelector:
        matchLabels:
          app: trainer
  containers:
    - name: trainer
      image: registry.example/trainer:2.1
      resources:
        requests:
          cpu: 8
          memory: 32Gi
        limits:
          nvidia.com/gpu: 2
  nodeName: gpu-a2
---
apiVersion: v1
kind: Pod
metadata:
  name: notebook
  labels:
    app: notebook
spec:
  priorityClassName: interactive
  containers:
    - name: notebook
      image: registry.example/notebook:7
      resources:
        requests:
          cpu: 2
          memory: 8Gi
  nodeName: cpu-a1
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: interactive
value: -10
---
apiVersion: v1
kind: Pod
metadata:
  name: pod-1
  labels:
    app: pod-1
spec:
  containers:
    - name: app
      image: nginx:1.27
      resources:
        requests:
          cpu: 500m
          memory: 512Mi
  nodeName: cpu-a1
