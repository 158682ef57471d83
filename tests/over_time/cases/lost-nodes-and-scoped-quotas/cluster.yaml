apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: urgent}
value: 1000
---
apiVersion: v1
kind: Node
metadata:
  name: big
  labels: {kubernetes.io/hostname: big, pool: big}
status:
  capacity: {cpu: 60500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: surge-closed-node-1
  labels: {kubernetes.io/hostname: surge-closed-node-1, pool: surge-closed-node}
status:
  capacity: {cpu: 3500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: surge-closed-node-2
  labels: {kubernetes.io/hostname: surge-closed-node-2, pool: surge-closed-node}
status:
  capacity: {cpu: 3500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: surge-closed-node-3
  labels: {kubernetes.io/hostname: surge-closed-node-3, pool: surge-closed-node}
status:
  capacity: {cpu: 3500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: surge-closed-node, namespace: surge-closed-node}
spec:
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: surge-closed-node}
  template:
    metadata:
      labels: {app: surge-closed-node, version: v1}
    spec:
      nodeSelector: {pool: surge-closed-node}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: surge-dead-node-1
  labels: {kubernetes.io/hostname: surge-dead-node-1, pool: surge-dead-node}
status:
  capacity: {cpu: 3500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: surge-dead-node-2
  labels: {kubernetes.io/hostname: surge-dead-node-2, pool: surge-dead-node}
status:
  capacity: {cpu: 3500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: surge-dead-node-3
  labels: {kubernetes.io/hostname: surge-dead-node-3, pool: surge-dead-node}
status:
  capacity: {cpu: 3500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: surge-dead-node, namespace: surge-dead-node}
spec:
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: surge-dead-node}
  template:
    metadata:
      labels: {app: surge-dead-node, version: v1}
    spec:
      nodeSelector: {pool: surge-dead-node}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: daemon-closed-node-1
  labels: {kubernetes.io/hostname: daemon-closed-node-1, pool: daemon-closed-node}
status:
  capacity: {cpu: 3500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: daemon-closed-node-2
  labels: {kubernetes.io/hostname: daemon-closed-node-2, pool: daemon-closed-node}
status:
  capacity: {cpu: 3500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: daemon-closed-node-3
  labels: {kubernetes.io/hostname: daemon-closed-node-3, pool: daemon-closed-node}
status:
  capacity: {cpu: 3500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: daemon-closed-node, namespace: daemon-closed-node}
spec:
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 0, maxUnavailable: 2}
  selector:
    matchLabels: {app: daemon-closed-node}
  template:
    metadata:
      labels: {app: daemon-closed-node, version: v1}
    spec:
      nodeSelector: {pool: daemon-closed-node}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: daemon-finalizer, namespace: daemon-finalizer}
spec:
  selector:
    matchLabels: {app: daemon-finalizer}
  template:
    metadata:
      labels: {app: daemon-finalizer, version: v1}
      finalizers: [a.example/keep]
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: recreate-finalizer, namespace: recreate-finalizer}
spec:
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: recreate-finalizer}
  template:
    metadata:
      labels: {app: recreate-finalizer, version: v1}
      finalizers: [a.example/keep]
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: recreate-dead-node
  labels: {kubernetes.io/hostname: recreate-dead-node, pool: recreate-dead-node}
status:
  capacity: {cpu: 1500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: recreate-dead-node, namespace: recreate-dead-node}
spec:
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: recreate-dead-node}
  template:
    metadata:
      labels: {app: recreate-dead-node, version: v1}
    spec:
      nodeSelector: {pool: recreate-dead-node}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-returns
  labels: {kubernetes.io/hostname: node-returns, pool: node-returns}
status:
  capacity: {cpu: 2500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: node-returns, namespace: node-returns}
spec:
  replicas: 2
  serviceName: node-returns
  selector:
    matchLabels: {app: node-returns}
  template:
    metadata:
      labels: {app: node-returns, version: v1}
    spec:
      nodeSelector: {pool: node-returns}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-not-ready
  labels: {kubernetes.io/hostname: node-not-ready, pool: node-not-ready}
status:
  capacity: {cpu: 2500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: node-not-ready, namespace: node-not-ready}
spec:
  replicas: 2
  serviceName: node-not-ready
  selector:
    matchLabels: {app: node-not-ready}
  template:
    metadata:
      labels: {app: node-not-ready, version: v1}
    spec:
      nodeSelector: {pool: node-not-ready}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: no-partition
  labels: {kubernetes.io/hostname: no-partition, pool: no-partition}
status:
  capacity: {cpu: 1500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: no-partition, namespace: no-partition}
spec:
  replicas: 3
  updateStrategy: {type: RollingUpdate}
  serviceName: no-partition
  selector:
    matchLabels: {app: no-partition}
  template:
    metadata:
      labels: {app: no-partition, version: v1}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: shrinks-past-pending
  labels: {kubernetes.io/hostname: shrinks-past-pending, pool: shrinks-past-pending}
status:
  capacity: {cpu: 2500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: shrinks-past-pending, namespace: shrinks-past-pending}
spec:
  replicas: 4
  serviceName: shrinks-past-pending
  selector:
    matchLabels: {app: shrinks-past-pending}
  template:
    metadata:
      labels: {app: shrinks-past-pending, version: v1}
    spec:
      nodeSelector: {pool: shrinks-past-pending}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: best-effort, namespace: best-effort}
spec:
  hard: {pods: '1'}
  scopes: [BestEffort]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: best-effort, namespace: best-effort}
spec:
  replicas: 3
  selector:
    matchLabels: {app: best-effort}
  template:
    metadata:
      labels: {app: best-effort, version: v1}
    spec:
      nodeSelector: {pool: big}
      containers:
      - {name: main, image: 'images.example/app:1'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: burstable, namespace: best-effort}
spec:
  replicas: 2
  selector:
    matchLabels: {app: burstable}
  template:
    metadata:
      labels: {app: burstable, version: v1}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: by-class, namespace: by-class}
spec:
  hard: {cpu: '2'}
  scopeSelector:
    matchExpressions:
    - scopeName: PriorityClass
      operator: In
      values: [urgent]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: by-class, namespace: by-class}
spec:
  replicas: 3
  selector:
    matchLabels: {app: by-class}
  template:
    metadata:
      labels: {app: by-class, version: v1}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
      priorityClassName: urgent
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: plain, namespace: by-class}
spec:
  replicas: 3
  selector:
    matchLabels: {app: plain}
  template:
    metadata:
      labels: {app: plain, version: v1}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: default-limits, namespace: default-limits}
spec:
  hard: {limits.cpu: '5'}
---
apiVersion: v1
kind: LimitRange
metadata: {name: default-limits, namespace: default-limits}
spec:
  limits:
  - type: Container
    default: {cpu: '2'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: default-limits, namespace: default-limits}
spec:
  replicas: 3
  selector:
    matchLabels: {app: default-limits}
  template:
    metadata:
      labels: {app: default-limits, version: v1}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: daemon-quota-1
  labels: {kubernetes.io/hostname: daemon-quota-1, pool: daemon-quota}
status:
  capacity: {cpu: 1500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: daemon-quota-2
  labels: {kubernetes.io/hostname: daemon-quota-2, pool: daemon-quota}
status:
  capacity: {cpu: 1500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: daemon-quota-3
  labels: {kubernetes.io/hostname: daemon-quota-3, pool: daemon-quota}
status:
  capacity: {cpu: 1500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: daemon-quota, namespace: daemon-quota}
spec:
  hard: {count/pods: '2'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: daemon-quota, namespace: daemon-quota}
spec:
  selector:
    matchLabels: {app: daemon-quota}
  template:
    metadata:
      labels: {app: daemon-quota, version: v1}
    spec:
      nodeSelector: {pool: daemon-quota}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  events:
  - at: 10m
    taint: {node: surge-closed-node-1, key: closed, effect: NoSchedule}
  - at: 10m
    condition: {node: surge-dead-node-1, type: Ready, status: Unknown}
  - at: 10m
    taint: {node: daemon-closed-node-1, key: closed, effect: NoSchedule}
  - at: 10m
    condition: {node: recreate-dead-node, type: Ready, status: Unknown}
  - at: 10m
    condition: {node: node-returns, type: Ready, status: Unknown}
  - at: 10m
    condition: {node: node-not-ready, type: Ready, status: 'False'}
  - at: 30m
    apply:
    - apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: surge-closed-node, namespace: surge-closed-node}
      spec:
        updateStrategy:
          type: RollingUpdate
          rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
        selector:
          matchLabels: {app: surge-closed-node}
        template:
          metadata:
            labels: {app: surge-closed-node, version: v2}
          spec:
            nodeSelector: {pool: surge-closed-node}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
    - apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: surge-dead-node, namespace: surge-dead-node}
      spec:
        updateStrategy:
          type: RollingUpdate
          rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
        selector:
          matchLabels: {app: surge-dead-node}
        template:
          metadata:
            labels: {app: surge-dead-node, version: v2}
          spec:
            nodeSelector: {pool: surge-dead-node}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
    - apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: daemon-closed-node, namespace: daemon-closed-node}
      spec:
        updateStrategy:
          type: RollingUpdate
          rollingUpdate: {maxSurge: 0, maxUnavailable: 2}
        selector:
          matchLabels: {app: daemon-closed-node}
        template:
          metadata:
            labels: {app: daemon-closed-node, version: v2}
          spec:
            nodeSelector: {pool: daemon-closed-node}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
    - apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: daemon-finalizer, namespace: daemon-finalizer}
      spec:
        selector:
          matchLabels: {app: daemon-finalizer}
        template:
          metadata:
            labels: {app: daemon-finalizer, version: v2}
            finalizers: [a.example/keep]
          spec:
            nodeSelector: {pool: big}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: recreate-finalizer, namespace: recreate-finalizer}
      spec:
        strategy: {type: Recreate}
        selector:
          matchLabels: {app: recreate-finalizer}
        template:
          metadata:
            labels: {app: recreate-finalizer, version: v2}
            finalizers: [a.example/keep]
          spec:
            nodeSelector: {pool: big}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: recreate-dead-node, namespace: recreate-dead-node}
      spec:
        strategy: {type: Recreate}
        selector:
          matchLabels: {app: recreate-dead-node}
        template:
          metadata:
            labels: {app: recreate-dead-node, version: v2}
          spec:
            nodeSelector: {pool: big}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: no-partition, namespace: no-partition}
      spec:
        replicas: 3
        updateStrategy: {type: RollingUpdate}
        serviceName: no-partition
        selector:
          matchLabels: {app: no-partition}
        template:
          metadata:
            labels: {app: no-partition, version: v2}
          spec:
            nodeSelector: {pool: no-partition}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
  - at: 30m
    condition: {node: node-returns, type: Ready, status: 'True'}
  - at: 30m
    scale: {kind: StatefulSet, namespace: shrinks-past-pending, name: shrinks-past-pending, replicas: 1}
