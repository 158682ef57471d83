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
  name: aks-data-0
  labels: {kubernetes.io/hostname: aks-data-0, kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.azure.com/agentpool: data,
    node.kubernetes.io/instance-type: Standard_D4ds_v5, topology.kubernetes.io/zone: westeurope-1}
spec:
  taints:
  - {key: dedicated, value: data, effect: NoSchedule}
status:
  capacity: {cpu: 3860m, memory: 14Gi, pods: '30'}
  allocatable: {cpu: 3860m, memory: 14Gi, pods: '30'}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady}
  nodeInfo: {kubeletVersion: v1.34.3, operatingSystem: linux, architecture: amd64}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ledger, namespace: team}
spec:
  replicas: 2
  selector:
    matchLabels: {app: ledger}
  template:
    metadata:
      labels: {app: ledger}
    spec:
      containers:
      - name: ledger
        image: images.example/ledger:1.4
        resources:
          requests: {cpu: 250m, memory: 256Mi}
      nodeSelector: {kubernetes.azure.com/agentpool: data}
      tolerations:
      - {key: dedicated, value: data, effect: NoExecute}
  serviceName: ledger
