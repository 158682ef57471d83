# GPU bin-packing: why a job for 8 GPUs stays pending while 20 are free.
#
# The default profile favours the emptiest node, so the small jobs land on all four GPU nodes and none stays whole.
# In the Compare tab, set B to the preset "GPU bin-packing": the small jobs then share two nodes, and `train` runs.
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
  labels:
    kubernetes.io/hostname: gpu-1
    topology.kubernetes.io/zone: zone-a
status:
  capacity: {cpu: "64", memory: 512Gi, nvidia.com/gpu: "8", pods: "110"}
  allocatable: {cpu: "64", memory: 512Gi, nvidia.com/gpu: "8", pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-2
  labels:
    kubernetes.io/hostname: gpu-2
    topology.kubernetes.io/zone: zone-a
status:
  capacity: {cpu: "64", memory: 512Gi, nvidia.com/gpu: "8", pods: "110"}
  allocatable: {cpu: "64", memory: 512Gi, nvidia.com/gpu: "8", pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-3
  labels:
    kubernetes.io/hostname: gpu-3
    topology.kubernetes.io/zone: zone-b
status:
  capacity: {cpu: "64", memory: 512Gi, nvidia.com/gpu: "8", pods: "110"}
  allocatable: {cpu: "64", memory: 512Gi, nvidia.com/gpu: "8", pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-4
  labels:
    kubernetes.io/hostname: gpu-4
    topology.kubernetes.io/zone: zone-b
status:
  capacity: {cpu: "64", memory: 512Gi, nvidia.com/gpu: "8", pods: "110"}
  allocatable: {cpu: "64", memory: 512Gi, nvidia.com/gpu: "8", pods: "110"}
---
apiVersion: v1
kind: Pod
metadata:
  name: notebook-1
spec:
  containers:
  - name: main
    image: example.com/notebook:1
    resources:
      requests: {cpu: "2", memory: 16Gi}
      limits: {nvidia.com/gpu: "1"}
---
apiVersion: v1
kind: Pod
metadata:
  name: notebook-2
spec:
  containers:
  - name: main
    image: example.com/notebook:1
    resources:
      requests: {cpu: "2", memory: 16Gi}
      limits: {nvidia.com/gpu: "1"}
---
apiVersion: v1
kind: Pod
metadata:
  name: notebook-3
spec:
  containers:
  - name: main
    image: example.com/notebook:1
    resources:
      requests: {cpu: "2", memory: 16Gi}
      limits: {nvidia.com/gpu: "1"}
---
apiVersion: v1
kind: Pod
metadata:
  name: notebook-4
spec:
  containers:
  - name: main
    image: example.com/notebook:1
    resources:
      requests: {cpu: "2", memory: 16Gi}
      limits: {nvidia.com/gpu: "1"}
---
apiVersion: v1
kind: Pod
metadata:
  name: inference-1
spec:
  containers:
  - name: main
    image: example.com/inference:1
    resources:
      requests: {cpu: "4", memory: 32Gi}
      limits: {nvidia.com/gpu: "2"}
---
apiVersion: v1
kind: Pod
metadata:
  name: inference-2
spec:
  containers:
  - name: main
    image: example.com/inference:1
    resources:
      requests: {cpu: "4", memory: 32Gi}
      limits: {nvidia.com/gpu: "2"}
---
apiVersion: v1
kind: Pod
metadata:
  name: fine-tune
spec:
  containers:
  - name: main
    image: example.com/fine-tune:1
    resources:
      requests: {cpu: "8", memory: 64Gi}
      limits: {nvidia.com/gpu: "4"}
---
apiVersion: v1
kind: Pod
metadata:
  name: train
spec:
  containers:
  - name: main
    image: example.com/train:1
    resources:
      requests: {cpu: "16", memory: 128Gi}
      limits: {nvidia.com/gpu: "8"}
