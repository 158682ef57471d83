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
metadata: {name: report, namespace: team}
spec:
  replicas: 1
  selector:
    matchLabels: {app: report}
  template:
    metadata:
      labels: {app: report}
    spec:
      containers:
      - name: report
        image: images.example/report:1.4
        resources:
          requests: {cpu: '6', memory: 256Mi}
---
kind: Step
after: pending
note: The rollout is paused, and the request is mended.
changes:
- verb: patch
  kind: Deployment
  namespace: team
  name: report
  patchType: strategic
  patch:
    spec: {paused: true}
- verb: patch
  kind: Deployment
  namespace: team
  name: report
  patchType: strategic
  patch:
    spec:
      template:
        spec:
          containers:
          - name: report
            resources:
              requests: {cpu: '1'}
