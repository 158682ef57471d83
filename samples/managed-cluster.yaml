# A managed cluster with three problems
#
# An online shop on Amazon EKS: five node pools in three zones. Three of its workloads lack pods, each for a common
# reason. The Overview tab says why, and what would cure each.
#
#   shop/checkout        Its pool has enough free CPU in total, but no single node has 1.5 CPUs left.
#   data/session-cache   It selects the memory pool, but does not tolerate that pool's taint.
#   ml/ranker            It needs three GPUs, and the cluster has two.
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-156-225.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: general
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: m6i.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1a
    kubernetes.io/hostname: ip-10-0-156-225.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
status:
  allocatable: {cpu: 3920m, memory: 14732Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-157-119.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: general
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: m6i.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1a
    kubernetes.io/hostname: ip-10-0-157-119.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
status:
  allocatable: {cpu: 3920m, memory: 14732Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-140-51.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: general
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: m6i.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1a
    kubernetes.io/hostname: ip-10-0-140-51.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
status:
  allocatable: {cpu: 3920m, memory: 14732Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-190-165.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: general
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: m6i.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1b
    kubernetes.io/hostname: ip-10-0-190-165.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
status:
  allocatable: {cpu: 3920m, memory: 14732Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-171-28.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: general
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: m6i.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1b
    kubernetes.io/hostname: ip-10-0-171-28.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
status:
  allocatable: {cpu: 3920m, memory: 14732Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-188-81.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: general
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: m6i.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1b
    kubernetes.io/hostname: ip-10-0-188-81.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
status:
  allocatable: {cpu: 3920m, memory: 14732Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-201-27.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: general
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: m6i.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1c
    kubernetes.io/hostname: ip-10-0-201-27.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
status:
  allocatable: {cpu: 3920m, memory: 14732Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-194-156.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: general
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: m6i.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1c
    kubernetes.io/hostname: ip-10-0-194-156.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
status:
  allocatable: {cpu: 3920m, memory: 14732Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-217-119.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: general
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: m6i.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1c
    kubernetes.io/hostname: ip-10-0-217-119.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
status:
  allocatable: {cpu: 3920m, memory: 14732Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-138-163.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: memory
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: r6i.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1a
    kubernetes.io/hostname: ip-10-0-138-163.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  taints: [{key: dedicated, value: "memory", effect: NoSchedule}]
status:
  allocatable: {cpu: 3920m, memory: 30604Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-160-216.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: memory
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: r6i.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1b
    kubernetes.io/hostname: ip-10-0-160-216.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  taints: [{key: dedicated, value: "memory", effect: NoSchedule}]
status:
  allocatable: {cpu: 3920m, memory: 30604Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-196-19.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: memory
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: r6i.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1c
    kubernetes.io/hostname: ip-10-0-196-19.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  taints: [{key: dedicated, value: "memory", effect: NoSchedule}]
status:
  allocatable: {cpu: 3920m, memory: 30604Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-130-52.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: spot
    eks.amazonaws.com/capacityType: SPOT
    node.kubernetes.io/instance-type: c6i.2xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1a
    kubernetes.io/hostname: ip-10-0-130-52.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  taints: [{key: spot, value: "true", effect: NoSchedule}]
status:
  allocatable: {cpu: 7910m, memory: 14655Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-143-157.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: spot
    eks.amazonaws.com/capacityType: SPOT
    node.kubernetes.io/instance-type: c6i.2xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1a
    kubernetes.io/hostname: ip-10-0-143-157.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  taints: [{key: spot, value: "true", effect: NoSchedule}]
status:
  allocatable: {cpu: 7910m, memory: 14655Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-161-203.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: spot
    eks.amazonaws.com/capacityType: SPOT
    node.kubernetes.io/instance-type: c6i.2xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1b
    kubernetes.io/hostname: ip-10-0-161-203.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  taints: [{key: spot, value: "true", effect: NoSchedule}]
status:
  allocatable: {cpu: 7910m, memory: 14655Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-221-87.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: spot
    eks.amazonaws.com/capacityType: SPOT
    node.kubernetes.io/instance-type: c6i.2xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1c
    kubernetes.io/hostname: ip-10-0-221-87.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  taints: [{key: spot, value: "true", effect: NoSchedule}]
status:
  allocatable: {cpu: 7910m, memory: 14655Mi, ephemeral-storage: 71Gi, pods: 58}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-156-155.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: gpu
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: g5.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1a
    kubernetes.io/hostname: ip-10-0-156-155.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  taints: [{key: nvidia.com/gpu, value: "present", effect: NoSchedule}]
status:
  allocatable: {cpu: 3920m, memory: 14812Mi, ephemeral-storage: 71Gi, pods: 58, nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-172-136.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: gpu
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: g5.xlarge
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1b
    kubernetes.io/hostname: ip-10-0-172-136.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  taints: [{key: nvidia.com/gpu, value: "present", effect: NoSchedule}]
status:
  allocatable: {cpu: 3920m, memory: 14812Mi, ephemeral-storage: 71Gi, pods: 58, nvidia.com/gpu: 1}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-142-167.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: system
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: m6i.large
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1a
    kubernetes.io/hostname: ip-10-0-142-167.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  taints: [{key: CriticalAddonsOnly, value: "true", effect: NoSchedule}]
status:
  allocatable: {cpu: 1930m, memory: 7103Mi, ephemeral-storage: 71Gi, pods: 29}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-178-131.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: system
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: m6i.large
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1b
    kubernetes.io/hostname: ip-10-0-178-131.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  taints: [{key: CriticalAddonsOnly, value: "true", effect: NoSchedule}]
status:
  allocatable: {cpu: 1930m, memory: 7103Mi, ephemeral-storage: 71Gi, pods: 29}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-192-173.eu-west-1.compute.internal
  labels:
    eks.amazonaws.com/nodegroup: system
    eks.amazonaws.com/capacityType: ON_DEMAND
    node.kubernetes.io/instance-type: m6i.large
    topology.kubernetes.io/region: eu-west-1
    topology.kubernetes.io/zone: eu-west-1c
    kubernetes.io/hostname: ip-10-0-192-173.eu-west-1.compute.internal
    kubernetes.io/os: linux
    kubernetes.io/arch: amd64
spec:
  taints: [{key: CriticalAddonsOnly, value: "true", effect: NoSchedule}]
status:
  allocatable: {cpu: 1930m, memory: 7103Mi, ephemeral-storage: 71Gi, pods: 29}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Namespace
metadata: {name: data}
---
apiVersion: v1
kind: Namespace
metadata: {name: ml}
---
apiVersion: v1
kind: Namespace
metadata: {name: batch}
---
apiVersion: v1
kind: Namespace
metadata: {name: monitoring}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: gp3
  annotations: {storageclass.kubernetes.io/is-default-class: "true"}
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
  - matchLabelExpressions:
      - {key: topology.kubernetes.io/zone, values: [eu-west-1a, eu-west-1b, eu-west-1c]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: aws-node, namespace: kube-system}
spec:
  selector: {matchLabels: {app: aws-node}}
  template:
    metadata: {labels: {app: aws-node}}
    spec:
      priorityClassName: system-node-critical
      tolerations: [{operator: Exists}]
      containers:
        - name: aws-node
          image: registry.example.com/aws-node:1.7
          resources:
            requests: {cpu: 50m, memory: 64Mi}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: kube-proxy, namespace: kube-system}
spec:
  selector: {matchLabels: {app: kube-proxy}}
  template:
    metadata: {labels: {app: kube-proxy}}
    spec:
      priorityClassName: system-node-critical
      tolerations: [{operator: Exists}]
      containers:
        - name: kube-proxy
          image: registry.example.com/kube-proxy:3.6
          resources:
            requests: {cpu: 100m, memory: 64Mi}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: log-agent, namespace: monitoring}
spec:
  selector: {matchLabels: {app: log-agent}}
  template:
    metadata: {labels: {app: log-agent}}
    spec:
      priorityClassName: system-node-critical
      tolerations: [{operator: Exists}]
      containers:
        - name: log-agent
          image: registry.example.com/log-agent:1.11
          resources:
            requests: {cpu: 100m, memory: 256Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system}
spec:
  replicas: 3
  selector: {matchLabels: {app: coredns}}
  template:
    metadata: {labels: {app: coredns}}
    spec:
      priorityClassName: system-cluster-critical
      nodeSelector: {eks.amazonaws.com/nodegroup: system}
      tolerations: [{key: CriticalAddonsOnly, operator: Exists}]
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: coredns}}
      containers:
        - name: coredns
          image: registry.example.com/coredns:3.5
          resources:
            requests: {cpu: 100m, memory: 128Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: metrics-server, namespace: kube-system}
spec:
  replicas: 2
  selector: {matchLabels: {app: metrics-server}}
  template:
    metadata: {labels: {app: metrics-server}}
    spec:
      priorityClassName: system-cluster-critical
      nodeSelector: {eks.amazonaws.com/nodegroup: system}
      tolerations: [{key: CriticalAddonsOnly, operator: Exists}]
      containers:
        - name: metrics-server
          image: registry.example.com/metrics-server:2.8
          resources:
            requests: {cpu: 100m, memory: 200Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: prometheus, namespace: monitoring}
spec:
  replicas: 1
  selector: {matchLabels: {app: prometheus}}
  template:
    metadata: {labels: {app: prometheus}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: system}
      tolerations: [{key: CriticalAddonsOnly, operator: Exists}]
      containers:
        - name: prometheus
          image: registry.example.com/prometheus:3.0
          resources:
            requests: {cpu: 1, memory: 4Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: grafana, namespace: monitoring}
spec:
  replicas: 1
  selector: {matchLabels: {app: grafana}}
  template:
    metadata: {labels: {app: grafana}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: system}
      tolerations: [{key: CriticalAddonsOnly, operator: Exists}]
      containers:
        - name: grafana
          image: registry.example.com/grafana:1.9
          resources:
            requests: {cpu: 250m, memory: 512Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: storefront, namespace: shop}
spec:
  replicas: 6
  selector: {matchLabels: {app: storefront}}
  template:
    metadata: {labels: {app: storefront}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: general}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: storefront}}
      containers:
        - name: storefront
          image: registry.example.com/storefront:1.6
          resources:
            requests: {cpu: 1, memory: 3Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: search, namespace: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: general}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: search}}
      containers:
        - name: search
          image: registry.example.com/search:1.4
          resources:
            requests: {cpu: 1, memory: 4Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: orders, namespace: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: orders}}
  template:
    metadata: {labels: {app: orders}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: general}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: orders}}
      containers:
        - name: orders
          image: registry.example.com/orders:4.1
          resources:
            requests: {cpu: 1, memory: 2Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: catalogue, namespace: shop}
spec:
  replicas: 4
  selector: {matchLabels: {app: catalogue}}
  template:
    metadata: {labels: {app: catalogue}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: general}
      containers:
        - name: catalogue
          image: registry.example.com/catalogue:1.10
          resources:
            requests: {cpu: 750m, memory: 2Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: general}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: cart}}
      containers:
        - name: cart
          image: registry.example.com/cart:1.3
          resources:
            requests: {cpu: 500m, memory: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: payments, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: payments}}
  template:
    metadata: {labels: {app: payments}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: general}
      containers:
        - name: payments
          image: registry.example.com/payments:2.0
          resources:
            requests: {cpu: 500m, memory: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gateway, namespace: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: gateway}}
  template:
    metadata: {labels: {app: gateway}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: general}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: gateway}}
      containers:
        - name: gateway
          image: registry.example.com/gateway:4.6
          resources:
            requests: {cpu: 500m, memory: 512Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: checkout, namespace: shop}
spec:
  replicas: 9
  selector: {matchLabels: {app: checkout}}
  template:
    metadata: {labels: {app: checkout}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: general}
      containers:
        - name: checkout
          image: registry.example.com/checkout:4.6
          resources:
            requests: {cpu: 1500m, memory: 3Gi}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: orders-db, namespace: data}
spec:
  replicas: 3
  serviceName: orders-db
  selector: {matchLabels: {app: orders-db}}
  template:
    metadata: {labels: {app: orders-db}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: memory}
      tolerations: [{key: dedicated, operator: Exists}]
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: orders-db}}
      containers:
        - name: orders-db
          image: registry.example.com/orders-db:1.9
          resources:
            requests: {cpu: 2, memory: 16Gi}
          volumeMounts: [{name: data, mountPath: /data}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: session-cache, namespace: data}
spec:
  replicas: 2
  selector: {matchLabels: {app: session-cache}}
  template:
    metadata: {labels: {app: session-cache}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: memory}
      containers:
        - name: session-cache
          image: registry.example.com/session-cache:2.10
          resources:
            requests: {cpu: 500m, memory: 6Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: image-resizer, namespace: batch}
spec:
  replicas: 8
  selector: {matchLabels: {app: image-resizer}}
  template:
    metadata: {labels: {app: image-resizer}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: spot}
      tolerations: [{key: spot, operator: Exists}]
      containers:
        - name: image-resizer
          image: registry.example.com/image-resizer:3.5
          resources:
            requests: {cpu: 1, memory: 2Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: mailer, namespace: batch}
spec:
  replicas: 3
  selector: {matchLabels: {app: mailer}}
  template:
    metadata: {labels: {app: mailer}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: spot}
      tolerations: [{key: spot, operator: Exists}]
      containers:
        - name: mailer
          image: registry.example.com/mailer:1.4
          resources:
            requests: {cpu: 500m, memory: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ranker, namespace: ml}
spec:
  replicas: 3
  selector: {matchLabels: {app: ranker}}
  template:
    metadata: {labels: {app: ranker}}
    spec:
      nodeSelector: {eks.amazonaws.com/nodegroup: gpu}
      tolerations: [{key: nvidia.com/gpu, operator: Exists}]
      containers:
        - name: ranker
          image: registry.example.com/ranker:3.0
          resources:
            requests: {cpu: 2, memory: 8Gi}
            limits: {nvidia.com/gpu: 1}
