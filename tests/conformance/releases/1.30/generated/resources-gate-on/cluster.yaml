apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {team: red}
---
apiVersion: v1
kind: Namespace
metadata:
  name: batch
  labels: {team: red}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandbox}
handler: sandbox
overhead:
  podFixed: {cpu: 250m, memory: 120Mi}
scheduling:
  nodeSelector: {example.com/rack: r1}
  tolerations:
  - {key: gpu, operator: Exists}
---
apiVersion: v1
kind: Node
metadata:
  name: node-000
  labels: {disk: ssd, gen: '5', kubernetes.io/hostname: node-000, topology.kubernetes.io/zone: c, example.com/rack: r4, topology.kubernetes.io/region: east}
spec: {}
status:
  capacity: {cpu: '16', memory: 32Gi, pods: '110', ephemeral-storage: 90G}
  allocatable: {cpu: '16', memory: 32Gi, pods: '110', ephemeral-storage: 90G}
---
apiVersion: v1
kind: Node
metadata:
  name: node-001
  labels: {disk: ssd, gen: '4', kubernetes.io/hostname: node-001, topology.kubernetes.io/zone: c, example.com/rack: r1}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 32Gi, pods: '110', nvidia.com/gpu: '0', ephemeral-storage: 10Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-002
  labels: {disk: ssd, gen: '5', kubernetes.io/hostname: node-002, topology.kubernetes.io/zone: a, failure-domain.beta.kubernetes.io/zone: c}
spec: {}
status:
  capacity: {cpu: '2', memory: 4Gi, pods: '110', ephemeral-storage: 10Gi}
  allocatable: {cpu: '2', memory: 4Gi, pods: '110', ephemeral-storage: 10Gi}
---
apiVersion: v1
kind: Node
metadata:
  name: node-003
  labels: {disk: ssd, gen: new, kubernetes.io/hostname: node-003, topology.kubernetes.io/zone: b, example.com/rack: r3}
spec: {}
status:
  capacity: {cpu: '8', memory: 16G, pods: '110', ephemeral-storage: 90G}
---
apiVersion: v1
kind: Node
metadata:
  name: node-004
  labels: {disk: ssd, gen: '2', kubernetes.io/hostname: node-004, topology.kubernetes.io/zone: a, failure-domain.beta.kubernetes.io/zone: a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 32Gi, pods: '110', hugepages-2Mi: '0'}
  allocatable: {cpu: 3920m, memory: 32Gi, pods: '110', hugepages-2Mi: '0'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-005
  labels: {disk: ssd, gen: '3', kubernetes.io/hostname: node-005, topology.kubernetes.io/zone: b, example.com/rack: r4}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, pods: '110', nvidia.com/gpu: '0'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-0
  namespace: default
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      requests: {cpu: '0.3333', memory: 100500m}
      limits: {nvidia.com/gpu: '2'}
  nodeName: node-001
status: {phase: Running, startTime: '2026-01-01T00:00:01Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-1
  namespace: default
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      requests: {cpu: '0.5', memory: 128Mi}
      limits: {hugepages-2Mi: 64Mi}
  nodeName: node-003
status: {phase: Running, startTime: '2026-01-01T00:00:02Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-2
  namespace: default
  labels: {app: db, rev: r2, tier: gold}
spec:
  containers:
  - name: c0
    image: busybox
    resources:
      requests: {cpu: 250m, memory: 500M}
  - name: c1
    image: example.com:5000/app
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {hugepages-2Mi: 1Gi, nvidia.com/gpu: '1'}
  nodeName: node-003
status: {phase: Running, startTime: '2026-01-01T00:00:03Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-3
  namespace: default
  labels: {app: cache, rev: r1, tier: gold}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      requests: {cpu: 100m, memory: 128Mi}
  nodeName: node-001
status: {phase: Running, startTime: '2026-01-01T00:00:04Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-4
  namespace: default
  labels: {app: web, rev: r1, tier: gold}
spec:
  containers:
  - {name: c0, image: example.com/app}
  - name: c1
    image: example.com:5000/app
    resources:
      requests: {cpu: '0', memory: 100500m}
      limits: {nvidia.com/gpu: '2'}
  nodeName: node-005
status: {phase: Running, startTime: '2026-01-01T00:00:05Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-5
  namespace: batch
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: example.com/app}
  nodeName: node-005
status: {phase: Running, startTime: '2026-01-01T00:00:06Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-6
  namespace: default
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      requests: {cpu: '0.3333', memory: 100500m}
  nodeName: node-001
status: {phase: Running, startTime: '2026-01-01T00:00:07Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-7
  namespace: default
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      limits: {cpu: 250m}
  initContainers:
  - name: i0
    image: example.com/tiny:1
    resources:
      requests: {cpu: '0.5', memory: 500M, ephemeral-storage: 1Gi}
  - name: i1
    image: example.com/app
    resources:
      requests: {cpu: '1', memory: 1Gi}
  - name: i2
    image: example.com/model:v2
    resources:
      requests: {cpu: '0.5', memory: 128Mi}
      limits: {nvidia.com/gpu: '1'}
    restartPolicy: Always
  runtimeClassName: sandbox
  nodeName: node-000
status:
  phase: Running
  startTime: '2026-01-01T00:00:08Z'
  containerStatuses:
  - name: c0
    image: example.com/tiny:1
    imageID: ''
    ready: true
    restartCount: 0
    resources:
      requests: {cpu: '2', memory: 2Gi}
    allocatedResources: {cpu: 50m, memory: 2Gi}
  conditions:
  - {type: PodResizePending, status: 'True', reason: Deferred}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-8
  namespace: default
  labels: {app: db, rev: r2, tier: gold}
spec:
  containers:
  - name: c0
    image: example.com/app
    resources:
      requests: {cpu: '1', memory: 1Gi}
  - {name: c1, image: busybox}
  initContainers:
  - name: i0
    image: busybox
    resources:
      requests: {cpu: 250m, memory: 1Gi}
    restartPolicy: Always
  nodeName: node-003
status: {phase: Failed, startTime: '2026-01-01T00:00:09Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-9
  namespace: default
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/app
    resources:
      limits: {cpu: '3', memory: 9e9}
  runtimeClassName: sandbox
  nodeName: node-000
status: {phase: Running, startTime: '2026-01-01T00:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-10
  namespace: default
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: busybox}
  nodeName: node-000
status: {phase: Running, startTime: '2026-01-01T00:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-11
  namespace: default
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/app
    resources:
      requests: {cpu: 250m, memory: 1Gi}
  nodeName: node-004
status: {phase: Running, startTime: '2026-01-01T00:00:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-0
  namespace: default
  labels: {app: web, rev: r1, tier: gold}
spec:
  containers:
  - name: c0
    image: example.com/model:v2
    resources:
      requests: {cpu: 100m}
  initContainers:
  - name: i0
    image: example.com/app
    resources:
      requests: {cpu: '1'}
    restartPolicy: Always
  - name: i1
    image: busybox
    resources:
      requests: {cpu: '0.3333', memory: 1.5Gi}
    restartPolicy: Always
  - name: i2
    image: example.com:5000/app
    resources:
      requests: {cpu: '0.5', memory: 128Mi}
status: {nominatedNodeName: node-004}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-1
  namespace: default
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      requests: {cpu: 100m, memory: 128Mi}
      limits: {nvidia.com/gpu: '0'}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-2
  namespace: default
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: busybox
    resources:
      requests: {cpu: 250m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-3
  namespace: default
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  initContainers:
  - name: i0
    image: example.com/tiny:1
    resources:
      requests: {cpu: 100m, memory: 128Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-4
  namespace: default
  labels: {app: db, rev: r1, tier: gold}
spec:
  containers:
  - name: c0
    image: example.com:5000/app
    resources:
      requests: {cpu: 250m, memory: 500M}
      limits: {nvidia.com/gpu: '0'}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-5
  namespace: batch
  labels: {app: cache, rev: r2}
spec:
  containers:
  - {name: c0, image: 'example.com/tiny:1'}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-6
  namespace: default
  labels: {app: cache, rev: r2, tier: gold}
spec:
  containers:
  - name: c0
    image: example.com/model:v2
    resources:
      requests: {cpu: 100m, memory: 128Mi, ephemeral-storage: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-7
  namespace: default
  labels: {app: cache, rev: r1, tier: gold}
spec:
  containers:
  - {name: c0, image: example.com/app}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-8
  namespace: default
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: busybox
    resources:
      requests: {cpu: '1', memory: 128Mi}
      limits: {hugepages-2Mi: 64Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-9
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: example.com:5000/app
    resources:
      limits: {cpu: 250m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-10
  namespace: default
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com:5000/app
    resources:
      limits: {cpu: '0.5', memory: 1Gi}
  runtimeClassName: sandbox
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-11
  namespace: default
  labels: {app: db, rev: r2, tier: gold}
spec:
  containers:
  - name: c0
    image: example.com:5000/app
    resources:
      requests: {cpu: '0.5', memory: 500M}
      limits: {nvidia.com/gpu: '0'}
  - name: c1
    image: example.com/app
    resources:
      requests: {cpu: '0.5', memory: 500M, ephemeral-storage: 20Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-12
  namespace: default
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: busybox
    resources:
      requests: {cpu: '0.5'}
  initContainers:
  - name: i0
    image: example.com/model:v2
    resources:
      limits: {nvidia.com/gpu: '1'}
    restartPolicy: Always
  - name: i1
    image: example.com:5000/app
    resources:
      requests: {cpu: '1', memory: 500M}
      limits: {hugepages-2Mi: 1Gi}
    restartPolicy: Always
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-13
  namespace: default
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/app
    resources:
      requests: {cpu: '1', memory: 500M}
  initContainers:
  - name: i0
    image: example.com:5000/app
    resources:
      requests: {cpu: '1', memory: 1Gi}
    restartPolicy: Always
