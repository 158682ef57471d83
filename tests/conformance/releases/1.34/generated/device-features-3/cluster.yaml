apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec:
  selectors:
  - cel: {expression: device.driver == "gpu.example.com"}
  extendedResourceName: example.com/gpu
---
apiVersion: v1
kind: Node
metadata:
  name: node-000
  labels: {kubernetes.io/hostname: node-000}
status:
  capacity: {cpu: '12', memory: 64Gi, pods: '110'}
  allocatable: {cpu: '12', memory: 64Gi, pods: '110'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-000-0}
spec:
  driver: gpu.example.com
  nodeName: node-000
  devices:
  - name: gpu-0
    capacity:
      memory:
        value: 40Gi
        requestPolicy:
          default: 10Gi
          validRange: {min: 5Gi, step: 5Gi}
    attributes:
      card: {int: 0}
    allowMultipleAllocations: true
  - name: gpu-1
    capacity:
      memory:
        value: 40Gi
        requestPolicy:
          default: 10Gi
          validRange: {min: 5Gi, step: 5Gi}
    attributes:
      card: {int: 0}
    allowMultipleAllocations: true
  pool: {name: node-000, generation: 1, resourceSliceCount: 1}
---
apiVersion: v1
kind: Node
metadata:
  name: node-001
  labels: {kubernetes.io/hostname: node-001}
status:
  capacity: {cpu: '16', memory: 64Gi, pods: '110', example.com/gpu: '1'}
  allocatable: {cpu: '16', memory: 64Gi, pods: '110', example.com/gpu: '1'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-001-0}
spec:
  driver: gpu.example.com
  nodeName: node-001
  devices:
  - name: gpu-0-0
    capacity:
      memory: {value: 10Gi}
    attributes:
      card: {int: 0}
    consumesCounters:
    - counterSet: card-0
      counters:
        memory: {value: '10'}
        cores: {value: '1'}
  - name: gpu-0-1
    capacity:
      memory: {value: 10Gi}
    attributes:
      card: {int: 0}
    consumesCounters:
    - counterSet: card-0
      counters:
        memory: {value: '10'}
        cores: {value: '1'}
  - name: gpu-0-2
    capacity:
      memory: {value: 20Gi}
    attributes:
      card: {int: 0}
    taints:
    - {key: example.com/old, value: a, effect: NoSchedule}
    consumesCounters:
    - counterSet: card-0
      counters:
        memory: {value: '20'}
        cores: {value: '2'}
  - name: gpu-0-3
    capacity:
      memory: {value: 40Gi}
    attributes:
      card: {int: 0}
    consumesCounters:
    - counterSet: card-0
      counters:
        memory: {value: '40'}
        cores: {value: '4'}
  - name: gpu-0-4
    capacity:
      memory: {value: 10Gi}
    attributes:
      card: {int: 0}
    consumesCounters:
    - counterSet: card-0
      counters:
        memory: {value: '10'}
        cores: {value: '1'}
  sharedCounters:
  - name: card-0
    counters:
      memory: {value: '40'}
      cores: {value: '4'}
  pool: {name: node-001, generation: 1, resourceSliceCount: 1}
---
apiVersion: v1
kind: Node
metadata:
  name: node-002
  labels: {kubernetes.io/hostname: node-002}
status:
  capacity: {cpu: '20', memory: 64Gi, pods: '110'}
  allocatable: {cpu: '20', memory: 64Gi, pods: '110'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-002-0}
spec:
  driver: gpu.example.com
  nodeName: node-002
  devices:
  - name: gpu-0-0
    capacity:
      memory: {value: 10Gi}
    attributes:
      card: {int: 0}
    consumesCounters:
    - counterSet: card-0
      counters:
        memory: {value: '10'}
        cores: {value: '1'}
  - name: gpu-0-1
    capacity:
      memory: {value: 10Gi}
    attributes:
      card: {int: 0}
    taints:
    - {key: example.com/old, value: b, effect: NoSchedule}
    consumesCounters:
    - counterSet: card-0
      counters:
        memory: {value: '10'}
        cores: {value: '1'}
  - name: gpu-0-2
    capacity:
      memory: {value: 20Gi}
    attributes:
      card: {int: 0}
    consumesCounters:
    - counterSet: card-0
      counters:
        memory: {value: '20'}
        cores: {value: '2'}
  - name: gpu-0-3
    capacity:
      memory: {value: 10Gi}
    attributes:
      card: {int: 0}
    consumesCounters:
    - counterSet: card-0
      counters:
        memory: {value: '10'}
        cores: {value: '1'}
  - name: gpu-0-4
    capacity:
      memory: {value: 40Gi}
    attributes:
      card: {int: 0}
    consumesCounters:
    - counterSet: card-0
      counters:
        memory: {value: '40'}
        cores: {value: '4'}
  sharedCounters:
  - name: card-0
    counters:
      memory: {value: '40'}
      cores: {value: '4'}
  pool: {name: node-002, generation: 1, resourceSliceCount: 1}
---
apiVersion: v1
kind: Node
metadata:
  name: node-003
  labels: {kubernetes.io/hostname: node-003}
status:
  capacity: {cpu: '24', memory: 64Gi, pods: '110'}
  allocatable: {cpu: '24', memory: 64Gi, pods: '110'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: node-003-0}
spec:
  driver: gpu.example.com
  nodeName: node-003
  devices:
  - name: gpu-0
    capacity:
      memory: {value: 40Gi}
    attributes:
      card: {int: 0}
  - name: gpu-1
    capacity:
      memory: {value: 40Gi}
    attributes:
      card: {int: 0}
  - name: gpu-2
    capacity:
      memory: {value: 40Gi}
    attributes:
      card: {int: 1}
  - name: gpu-3
    capacity:
      memory: {value: 40Gi}
    attributes:
      card: {int: 1}
  pool: {name: node-003, generation: 1, resourceSliceCount: 1}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-00, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly:
        deviceClassName: gpu
        count: 1
        capacity:
          requests: {memory: 7Gi}
        tolerations:
        - {key: example.com/hot, value: a}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-00, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-00}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-01, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly:
        deviceClassName: gpu
        count: 2
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {key: example.com/hot, operator: Exists}
        - {key: example.com/old, operator: Exists}
    - name: two
      exactly:
        deviceClassName: gpu
        count: 1
        capacity:
          requests: {memory: 10Gi}
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 1'}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-01, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-01}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-02, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly:
        deviceClassName: gpu
        count: 1
        capacity:
          requests: {memory: 33Gi}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-02, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-02}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-03, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
      limits: {example.com/gpu: '2'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-04, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly: {deviceClassName: gpu, count: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-04, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-04}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-05, namespace: default}
spec:
  devices:
    requests:
    - name: one
      firstAvailable:
      - name: best
        deviceClassName: gpu
        count: 2
        capacity:
          requests: {memory: 7Gi}
      - name: next
        deviceClassName: gpu
        count: 1
        capacity:
          requests: {memory: 33Gi}
    constraints:
    - {distinctAttribute: gpu.example.com/card}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-05, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-05}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-06, namespace: default}
spec:
  devices:
    requests:
    - name: one
      firstAvailable:
      - name: best
        deviceClassName: gpu
        count: 1
        capacity:
          requests: {memory: 10Gi}
        tolerations:
        - {key: example.com/hot, operator: Exists}
      - name: next
        deviceClassName: gpu
        count: 1
        capacity:
          requests: {memory: 33Gi}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-06, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-06}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-07, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
      limits: {example.com/gpu: '2'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-08, namespace: default}
spec:
  devices:
    requests:
    - name: one
      firstAvailable:
      - {name: best, deviceClassName: gpu, count: 1}
      - {name: next, deviceClassName: gpu, count: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-08, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-08}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-09, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly:
        deviceClassName: gpu
        count: 1
        capacity:
          requests: {memory: 10Gi}
        tolerations:
        - {key: example.com/hot, value: a}
        - {key: example.com/old, operator: Exists}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-09, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-09}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-10, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly:
        deviceClassName: gpu
        count: 2
        capacity:
          requests: {memory: 10Gi}
    constraints:
    - {distinctAttribute: gpu.example.com/card}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-10, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-10}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-11, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly: {deviceClassName: gpu, count: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-11, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-11}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-12, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly:
        deviceClassName: gpu
        count: 2
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 1'}
    - name: two
      exactly:
        deviceClassName: gpu
        count: 1
        capacity:
          requests: {memory: 7Gi}
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 1'}
        tolerations:
        - {key: example.com/old, operator: Exists}
    constraints:
    - {matchAttribute: gpu.example.com/card}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-12, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-12}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-13, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
      limits: {example.com/gpu: '1'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-14, namespace: default}
spec:
  devices:
    requests:
    - name: one
      firstAvailable:
      - name: best
        deviceClassName: gpu
        count: 1
        tolerations:
        - {key: example.com/old, operator: Exists}
        - {key: example.com/hot, operator: Exists}
      - {name: next, deviceClassName: gpu, count: 1}
    - name: two
      exactly: {deviceClassName: gpu, count: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-14, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-14}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-15, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
      limits: {example.com/gpu: '2'}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-16, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly: {deviceClassName: gpu, count: 1}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-16, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-16}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-17, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly:
        deviceClassName: gpu
        count: 1
        tolerations:
        - {key: example.com/hot, operator: Exists}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-17, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-17}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-18, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly:
        deviceClassName: gpu
        count: 1
        capacity:
          requests: {memory: 10Gi}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-18, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-18}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-19, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly:
        deviceClassName: gpu
        count: 1
        capacity:
          requests: {memory: 33Gi}
        tolerations:
        - {key: example.com/old, operator: Exists}
        - {key: example.com/hot, value: a}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-19, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-19}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-20, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly:
        deviceClassName: gpu
        count: 1
        selectors:
        - cel: {expression: 'device.attributes["gpu.example.com"].card == 0'}
        tolerations:
        - {key: example.com/old, operator: Exists}
    - name: two
      exactly:
        deviceClassName: gpu
        count: 1
        tolerations:
        - {key: example.com/old, operator: Exists}
        - {key: example.com/hot, value: a}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-20, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-20}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pod-21, namespace: default}
spec:
  devices:
    requests:
    - name: one
      exactly:
        deviceClassName: gpu
        count: 1
        capacity:
          requests: {memory: 33Gi}
        tolerations:
        - {key: example.com/old, value: a}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-21, namespace: default}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: '1'}
  resourceClaims:
  - {name: gpu, resourceClaimName: pod-21}
