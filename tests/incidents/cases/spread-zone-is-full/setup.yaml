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
  name: aks-apps-2
  labels: {kubernetes.io/hostname: aks-apps-2, kubernetes.io/os: linux, kubernetes.io/arch: amd64, kubernetes.azure.com/agentpool: apps,
    node.kubernetes.io/instance-type: Standard_D4ds_v5, topology.kubernetes.io/zone: westeurope-3}
spec: {}
status:
  capacity: {cpu: 3860m, memory: 14Gi, pods: '30'}
  allocatable: {cpu: 3860m, memory: 14Gi, pods: '30'}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady}
  nodeInfo: {kubeletVersion: v1.34.3, operatingSystem: linux, architecture: amd64}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: batch, namespace: team}
spec:
  replicas: 1
  selector:
    matchLabels: {app: batch}
  template:
    metadata:
      labels: {app: batch}
    spec:
      containers:
      - name: batch
        image: images.example/batch:1.4
        resources:
          requests: {cpu: 3500m, memory: 256Mi}
      nodeSelector: {topology.kubernetes.io/zone: westeurope-3}
--- {kind: Step, after: healthy, note: The shop is installed.}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop, namespace: team}
spec:
  replicas: 5
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      containers:
      - name: shop
        image: images.example/shop:1.4
        resources:
          requests: {cpu: 500m, memory: 256Mi}
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels: {app: shop}
