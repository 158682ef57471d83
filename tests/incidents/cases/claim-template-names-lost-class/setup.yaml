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
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.csi.azure.com}
spec: {attachRequired: true}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: managed-csi
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.azure.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: queue, namespace: team}
spec:
  replicas: 3
  selector:
    matchLabels: {app: queue}
  template:
    metadata:
      labels: {app: queue}
    spec:
      containers:
      - name: queue
        image: images.example/queue:1.4
        resources:
          requests: {cpu: 250m, memory: 256Mi}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: fast
      resources:
        requests: {storage: 20Gi}
  serviceName: queue
