apiVersion: v1
kind: Namespace
metadata: {name: team}
---
apiVersion: v1
kind: Node
metadata:
  name: aks-apps-0
  labels: {kubernetes.io/hostname: aks-apps-0, kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.azure.com/agentpool: apps,
    node.kubernetes.io/instance-type: Standard_D4ds_v5, topology.kubernetes.io/zone: westeurope-1}
spec: {}
status:
  capacity: {cpu: 3860m, memory: 14Gi, pods: '30'}
  allocatable: {cpu: 3860m, memory: 14Gi, pods: '30'}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady}
  nodeInfo: {kubeletVersion: v1.34.3, operatingSystem: linux, architecture: amd64}
---
apiVersion: v1
kind: Node
metadata:
  name: aks-apps-1
  labels: {kubernetes.io/hostname: aks-apps-1, kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.azure.com/agentpool: apps,
    node.kubernetes.io/instance-type: Standard_D4ds_v5, topology.kubernetes.io/zone: westeurope-2}
spec: {}
status:
  capacity: {cpu: 3860m, memory: 14Gi, pods: '30'}
  allocatable: {cpu: 3860m, memory: 14Gi, pods: '30'}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady}
  nodeInfo: {kubeletVersion: v1.34.3, operatingSystem: linux, architecture: amd64}
---
apiVersion: v1
kind: Node
metadata:
  name: aks-mem2-0
  labels: {kubernetes.io/hostname: aks-mem2-0, kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.azure.com/agentpool: mem2,
    node.kubernetes.io/instance-type: Standard_D4ds_v5, topology.kubernetes.io/zone: westeurope-1}
spec:
  taints:
  - {key: workload, value: memory, effect: NoSchedule}
status:
  capacity: {cpu: 3860m, memory: 14Gi, pods: '30'}
  allocatable: {cpu: 3860m, memory: 14Gi, pods: '30'}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady}
  nodeInfo: {kubeletVersion: v1.34.3, operatingSystem: linux, architecture: amd64}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache, namespace: team}
spec:
  replicas: 2
  selector:
    matchLabels: {app: cache}
  template:
    metadata:
      labels: {app: cache}
    spec:
      containers:
      - name: cache
        image: images.example/cache:1.4
        resources:
          requests: {cpu: 250m, memory: 256Mi}
      nodeSelector: {kubernetes.azure.com/agentpool: mem1}
