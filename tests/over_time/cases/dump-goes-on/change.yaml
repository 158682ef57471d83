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
metadata: {name: lowered-partition, namespace: lowered-partition}
spec:
  replicas: 4
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {partition: 1}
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
apiVersion: v1
kind: Node
metadata:
  name: small-4
  labels: {kubernetes.io/hostname: small-4, pool: small}
status:
  capacity: {cpu: 8500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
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
metadata: {name: grows-and-rolls, namespace: grows-and-rolls}
spec:
  replicas: 5
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app: grows-and-rolls}
  template:
    metadata:
      labels: {app: grows-and-rolls, version: v2}
    spec:
      nodeSelector: {pool: none}
      containers:
      - name: main
        image: images.example/app:2
        resources:
          requests: {cpu: '1'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: to-recreate, namespace: to-recreate}
spec:
  replicas: 2
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: to-recreate}
  template:
    metadata:
      labels: {app: to-recreate, version: v2}
    spec:
      nodeSelector: {pool: none}
      containers:
      - name: main
        image: images.example/app:2
        resources:
          requests: {cpu: '1'}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: quota-raised, namespace: quota-raised}
spec:
  hard: {pods: '4'}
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
  replicas: 2
