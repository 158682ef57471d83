apiVersion: v1
kind: Node
metadata:
  name: first
  labels: {kubernetes.io/hostname: first, pool: first}
status:
  capacity: {cpu: 9500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: two-budgets, namespace: two-budgets}
spec:
  selector:
    matchLabels: {app: two-budgets}
  template:
    metadata:
      labels: {app: two-budgets, version: v1}
    spec:
      nodeSelector: {pool: first}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: two-budgets, namespace: two-budgets}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: two-budgets}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: second, namespace: two-budgets}
spec:
  minAvailable: 0
  selector:
    matchLabels: {app: two-budgets}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ordered, namespace: ordered}
spec:
  replicas: 3
  serviceName: ordered
  selector:
    matchLabels: {app: ordered}
  template:
    metadata:
      labels: {app: ordered, version: v1}
    spec:
      nodeSelector: {pool: first}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: ordered, namespace: ordered}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: ordered}
---
apiVersion: batch/v1
kind: Job
metadata: {name: job, namespace: job}
spec:
  template:
    metadata:
      labels: {app: job, version: v1}
    spec:
      nodeSelector: {pool: first}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
      restartPolicy: Never
---
apiVersion: v1
kind: Node
metadata:
  name: second
  labels: {kubernetes.io/hostname: second, pool: second}
status:
  capacity: {cpu: 9500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: finalizer, namespace: finalizer}
spec:
  selector:
    matchLabels: {app: finalizer}
  template:
    metadata:
      labels: {app: finalizer, version: v1}
      finalizers: [a.example/keep]
    spec:
      nodeSelector: {pool: second}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: half, namespace: half}
spec:
  replicas: 3
  selector:
    matchLabels: {app: half}
  template:
    metadata:
      labels: {app: half, version: v1}
    spec:
      nodeSelector: {kubernetes.io/hostname: second}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: half, namespace: half}
spec:
  minAvailable: 50%
  selector:
    matchLabels: {app: half}
---
apiVersion: v1
kind: Node
metadata:
  name: third
  labels: {kubernetes.io/hostname: third, pool: third}
status:
  capacity: {cpu: 9500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unreached, namespace: unreached}
spec:
  selector:
    matchLabels: {app: unreached}
  template:
    metadata:
      labels: {app: unreached, version: v1}
    spec:
      nodeSelector: {pool: third}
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
  - at: 5m
    create:
    - apiVersion: v1
      kind: Node
      metadata:
        name: spare-1
        labels: {kubernetes.io/hostname: spare-1, pool: first}
      status:
        capacity: {cpu: 9500m, memory: 64Gi, pods: '110'}
        conditions:
        - {type: Ready, status: 'True'}
    - apiVersion: v1
      kind: Node
      metadata:
        name: spare-2
        labels: {kubernetes.io/hostname: spare-2, pool: second}
      status:
        capacity: {cpu: 9500m, memory: 64Gi, pods: '110'}
        conditions:
        - {type: Ready, status: 'True'}
    - apiVersion: v1
      kind: Node
      metadata:
        name: spare-3
        labels: {kubernetes.io/hostname: spare-3, pool: third}
      status:
        capacity: {cpu: 9500m, memory: 64Gi, pods: '110'}
        conditions:
        - {type: Ready, status: 'True'}
