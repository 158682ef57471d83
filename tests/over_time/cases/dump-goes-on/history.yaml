apiVersion: v1
kind: Node
metadata:
  name: big
  labels: {kubernetes.io/hostname: big, pool: big}
status:
  capacity: {cpu: 90500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: small-1
  labels: {kubernetes.io/hostname: small-1, pool: small}
status:
  capacity: {cpu: 8500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: small-2
  labels: {kubernetes.io/hostname: small-2, pool: small}
status:
  capacity: {cpu: 8500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: small-3
  labels: {kubernetes.io/hostname: small-3, pool: small}
status:
  capacity: {cpu: 8500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: tight
  labels: {kubernetes.io/hostname: tight, pool: tight}
status:
  capacity: {cpu: 2500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ordered-revert, namespace: ordered-revert}
spec:
  replicas: 3
  podManagementPolicy: OrderedReady
  serviceName: ordered-revert
  selector:
    matchLabels: {app: ordered-revert}
  template:
    metadata:
      labels: {app: ordered-revert, version: v1}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: parallel-revert, namespace: parallel-revert}
spec:
  replicas: 3
  podManagementPolicy: Parallel
  serviceName: parallel-revert
  selector:
    matchLabels: {app: parallel-revert}
  template:
    metadata:
      labels: {app: parallel-revert, version: v1}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: below-partition, namespace: below-partition}
spec:
  replicas: 3
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {partition: 2}
  serviceName: below-partition
  selector:
    matchLabels: {app: below-partition}
  template:
    metadata:
      labels: {app: below-partition, version: v1}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: lowered-partition, namespace: lowered-partition}
spec:
  replicas: 4
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {partition: 3}
  serviceName: lowered-partition
  selector:
    matchLabels: {app: lowered-partition}
  template:
    metadata:
      labels: {app: lowered-partition, version: v1}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: daemon-revert, namespace: daemon-revert}
spec:
  selector:
    matchLabels: {app: daemon-revert}
  template:
    metadata:
      labels: {app: daemon-revert, version: v1}
    spec:
      nodeSelector: {pool: small}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: daemon-on-delete, namespace: daemon-on-delete}
spec:
  updateStrategy: {type: OnDelete}
  selector:
    matchLabels: {app: daemon-on-delete}
  template:
    metadata:
      labels: {app: daemon-on-delete, version: v1}
    spec:
      nodeSelector: {pool: small}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: daemon-rolled-back, namespace: daemon-rolled-back}
spec:
  updateStrategy: {type: OnDelete}
  selector:
    matchLabels: {app: daemon-rolled-back}
  template:
    metadata:
      labels: {app: daemon-rolled-back, version: v1}
    spec:
      nodeSelector: {pool: small}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stalled-shrinks, namespace: stalled-shrinks}
spec:
  replicas: 8
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 3, maxUnavailable: 2}
  selector:
    matchLabels: {app: stalled-shrinks}
  template:
    metadata:
      labels: {app: stalled-shrinks, version: v1}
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
metadata: {name: stalled-reverts, namespace: stalled-reverts}
spec:
  replicas: 4
  selector:
    matchLabels: {app: stalled-reverts}
  template:
    metadata:
      labels: {app: stalled-reverts, version: v1}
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
metadata: {name: crashing-grows, namespace: crashing-grows}
spec:
  replicas: 4
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 1, maxUnavailable: 1}
  selector:
    matchLabels: {app: crashing-grows}
  template:
    metadata:
      labels: {app: crashing-grows, version: v1}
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
metadata: {name: paused, namespace: paused}
spec:
  replicas: 2
  selector:
    matchLabels: {app: paused}
  template:
    metadata:
      labels: {app: paused, version: v1}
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
metadata: {name: grows-and-rolls, namespace: grows-and-rolls}
spec:
  replicas: 2
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: grows-and-rolls}
  template:
    metadata:
      labels: {app: grows-and-rolls, version: v1}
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
metadata: {name: to-recreate, namespace: to-recreate}
spec:
  replicas: 2
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: to-recreate}
  template:
    metadata:
      labels: {app: to-recreate, version: v1}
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
metadata: {name: quota-raised, namespace: quota-raised}
spec:
  hard: {pods: '2'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: quota-raised, namespace: quota-raised}
spec:
  replicas: 5
  selector:
    matchLabels: {app: quota-raised}
  template:
    metadata:
      labels: {app: quota-raised, version: v1}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
---
apiVersion: batch/v1
kind: Job
metadata: {name: job-midway, namespace: job-midway}
spec:
  completions: 7
  parallelism: 2
  completionMode: Indexed
  template:
    metadata:
      labels: {app: job-midway, version: v1}
      annotations: {schedlab/runs-for: 25m}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
      restartPolicy: Never
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: same-daemon, namespace: same-daemon}
spec:
  updateStrategy: {type: OnDelete}
  selector:
    matchLabels: {app: same-daemon}
  template:
    metadata:
      labels: {app: same-daemon, version: v1}
    spec:
      nodeSelector: {pool: small}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '0.1'}
        ports:
        - {containerPort: 53, protocol: UDP}
        livenessProbe:
          tcpSocket: {port: 53}
        envFrom:
        - secretRef: {name: s}
        lifecycle:
          preStop:
            httpGet: {port: 80}
        securityContext: {privileged: false}
      volumes:
      - name: h
        hostPath: {path: /x}
      - {name: e}
      - name: p
        projected:
          sources:
          - serviceAccountToken: {path: t}
          - downwardAPI:
              items:
              - path: c
                resourceFieldRef: {containerName: main, resource: limits.cpu}
      serviceAccountName: default
      tolerations:
      - {key: k, operator: Exists}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: same-set, namespace: same-set}
spec:
  updateStrategy: {type: OnDelete}
  serviceName: same-set
  selector:
    matchLabels: {app: same-set}
  template:
    metadata:
      labels: {app: same-set, version: v1}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: 0.25}
        ports:
        - {containerPort: 53, protocol: UDP}
        livenessProbe:
          tcpSocket: {port: 53}
        envFrom:
        - secretRef: {name: s}
        lifecycle:
          preStop:
            httpGet: {port: 80}
        securityContext: {privileged: false}
      volumes:
      - name: h
        hostPath: {path: /x}
      - {name: e}
      - name: p
        projected:
          sources:
          - serviceAccountToken: {path: t}
          - downwardAPI:
              items:
              - path: c
                resourceFieldRef: {containerName: main, resource: limits.cpu}
      serviceAccountName: default
      tolerations:
      - {key: k, operator: Exists}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  events:
  - at: 5m
    crash:
      labels: {app: crashing-grows, version: v2}
  - at: 5m
    apply:
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: ordered-revert, namespace: ordered-revert}
      spec:
        replicas: 3
        podManagementPolicy: OrderedReady
        serviceName: ordered-revert
        selector:
          matchLabels: {app: ordered-revert}
        template:
          metadata:
            labels: {app: ordered-revert, version: v2}
          spec:
            nodeSelector: {pool: big}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '500'}
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: parallel-revert, namespace: parallel-revert}
      spec:
        replicas: 3
        podManagementPolicy: Parallel
        serviceName: parallel-revert
        selector:
          matchLabels: {app: parallel-revert}
        template:
          metadata:
            labels: {app: parallel-revert, version: v2}
          spec:
            nodeSelector: {pool: big}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '500'}
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: below-partition, namespace: below-partition}
      spec:
        replicas: 3
        updateStrategy:
          type: RollingUpdate
          rollingUpdate: {partition: 2}
        serviceName: below-partition
        selector:
          matchLabels: {app: below-partition}
        template:
          metadata:
            labels: {app: below-partition, version: v2}
          spec:
            nodeSelector: {pool: tight}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: lowered-partition, namespace: lowered-partition}
      spec:
        replicas: 4
        updateStrategy:
          type: RollingUpdate
          rollingUpdate: {partition: 3}
        serviceName: lowered-partition
        selector:
          matchLabels: {app: lowered-partition}
        template:
          metadata:
            labels: {app: lowered-partition, version: v2}
          spec:
            nodeSelector: {pool: big}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
    - apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: daemon-revert, namespace: daemon-revert}
      spec:
        selector:
          matchLabels: {app: daemon-revert}
        template:
          metadata:
            labels: {app: daemon-revert, version: v2}
          spec:
            nodeSelector: {pool: small}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '500'}
    - apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: daemon-on-delete, namespace: daemon-on-delete}
      spec:
        updateStrategy: {type: OnDelete}
        selector:
          matchLabels: {app: daemon-on-delete}
        template:
          metadata:
            labels: {app: daemon-on-delete, version: v2}
          spec:
            nodeSelector: {pool: small}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
    - apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: daemon-rolled-back, namespace: daemon-rolled-back}
      spec:
        updateStrategy: {type: OnDelete}
        selector:
          matchLabels: {app: daemon-rolled-back}
        template:
          metadata:
            labels: {app: daemon-rolled-back, version: v2}
          spec:
            nodeSelector: {pool: small}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: stalled-shrinks, namespace: stalled-shrinks}
      spec:
        replicas: 8
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxSurge: 3, maxUnavailable: 2}
        selector:
          matchLabels: {app: stalled-shrinks}
        template:
          metadata:
            labels: {app: stalled-shrinks, version: v2}
          spec:
            nodeSelector: {pool: none}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: stalled-reverts, namespace: stalled-reverts}
      spec:
        replicas: 4
        selector:
          matchLabels: {app: stalled-reverts}
        template:
          metadata:
            labels: {app: stalled-reverts, version: v2}
          spec:
            nodeSelector: {pool: none}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: crashing-grows, namespace: crashing-grows}
      spec:
        replicas: 4
        strategy:
          type: RollingUpdate
          rollingUpdate: {maxSurge: 1, maxUnavailable: 1}
        selector:
          matchLabels: {app: crashing-grows}
        template:
          metadata:
            labels: {app: crashing-grows, version: v2}
          spec:
            nodeSelector: {pool: big}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: paused, namespace: paused}
      spec:
        replicas: 2
        paused: true
        selector:
          matchLabels: {app: paused}
        template:
          metadata:
            labels: {app: paused, version: v2}
          spec:
            nodeSelector: {pool: big}
            containers:
            - name: main
              image: images.example/app:2
              resources:
                requests: {cpu: '1'}
  - at: 15m
    apply:
    - apiVersion: apps/v1
      kind: DaemonSet
      metadata: {name: daemon-rolled-back, namespace: daemon-rolled-back}
      spec:
        updateStrategy: {type: OnDelete}
        selector:
          matchLabels: {app: daemon-rolled-back}
        template:
          metadata:
            labels: {app: daemon-rolled-back, version: v1}
          spec:
            nodeSelector: {pool: small}
            containers:
            - name: main
              image: images.example/app:1
              resources:
                requests: {cpu: '1'}
  - at: 35m
    dump: {}
