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
  capacity: {cpu: 40500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: fail-job
  labels: {kubernetes.io/hostname: fail-job, pool: fail-job}
status:
  capacity: {cpu: 2500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: batch/v1
kind: Job
metadata: {name: fail-job, namespace: fail-job}
spec:
  completions: 2
  parallelism: 2
  podFailurePolicy:
    rules:
    - action: FailJob
      onPodConditions:
      - {type: DisruptionTarget, status: 'True'}
  template:
    metadata:
      labels: {app: fail-job, version: v1}
      annotations: {schedlab/runs-for: 1h}
    spec:
      nodeSelector: {pool: fail-job}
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
  name: fail-index
  labels: {kubernetes.io/hostname: fail-index, pool: fail-index}
status:
  capacity: {cpu: 3500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: batch/v1
kind: Job
metadata: {name: fail-index, namespace: fail-index}
spec:
  completions: 3
  parallelism: 3
  completionMode: Indexed
  backoffLimitPerIndex: 2
  podFailurePolicy:
    rules:
    - action: FailIndex
      onPodConditions:
      - {type: DisruptionTarget, status: 'True'}
  template:
    metadata:
      labels: {app: fail-index, version: v1}
      annotations: {schedlab/runs-for: 1h}
    spec:
      nodeSelector: {pool: fail-index}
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
  name: count-first
  labels: {kubernetes.io/hostname: count-first, pool: count-first}
status:
  capacity: {cpu: 2500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: batch/v1
kind: Job
metadata: {name: count-first, namespace: count-first}
spec:
  completions: 2
  parallelism: 2
  backoffLimit: 0
  podFailurePolicy:
    rules:
    - action: Count
      onPodConditions:
      - {type: DisruptionTarget, status: 'True'}
    - action: Ignore
      onPodConditions:
      - {type: DisruptionTarget, status: 'True'}
  template:
    metadata:
      labels: {app: count-first, version: v1}
      annotations: {schedlab/runs-for: 1h}
    spec:
      nodeSelector: {pool: count-first}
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
  name: ignore-exit-code
  labels: {kubernetes.io/hostname: ignore-exit-code, pool: ignore-exit-code}
status:
  capacity: {cpu: 2500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: batch/v1
kind: Job
metadata: {name: ignore-exit-code, namespace: ignore-exit-code}
spec:
  completions: 2
  parallelism: 2
  backoffLimit: 0
  podFailurePolicy:
    rules:
    - action: Ignore
      onExitCodes:
        operator: In
        values: [137, 143]
  template:
    metadata:
      labels: {app: ignore-exit-code, version: v1}
      annotations: {schedlab/runs-for: 1h}
    spec:
      nodeSelector: {pool: ignore-exit-code}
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
  name: other-exit-code
  labels: {kubernetes.io/hostname: other-exit-code, pool: other-exit-code}
status:
  capacity: {cpu: 2500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: batch/v1
kind: Job
metadata: {name: other-exit-code, namespace: other-exit-code}
spec:
  completions: 2
  parallelism: 2
  podFailurePolicy:
    rules:
    - action: FailJob
      onExitCodes:
        operator: NotIn
        values: [143]
  template:
    metadata:
      labels: {app: other-exit-code, version: v1}
      annotations: {schedlab/runs-for: 1h}
    spec:
      nodeSelector: {pool: other-exit-code}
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
  name: too-many-indexes
  labels: {kubernetes.io/hostname: too-many-indexes, pool: too-many-indexes}
status:
  capacity: {cpu: 4500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: batch/v1
kind: Job
metadata: {name: too-many-indexes, namespace: too-many-indexes}
spec:
  completions: 4
  parallelism: 4
  completionMode: Indexed
  backoffLimitPerIndex: 0
  maxFailedIndexes: 1
  template:
    metadata:
      labels: {app: too-many-indexes, version: v1}
      annotations: {schedlab/runs-for: 1h}
    spec:
      nodeSelector: {pool: too-many-indexes}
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
  name: index-tried-again
  labels: {kubernetes.io/hostname: index-tried-again, pool: index-tried-again}
status:
  capacity: {cpu: 2500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: batch/v1
kind: Job
metadata: {name: index-tried-again, namespace: index-tried-again}
spec:
  completions: 2
  parallelism: 2
  completionMode: Indexed
  backoffLimitPerIndex: 1
  template:
    metadata:
      labels: {app: index-tried-again, version: v1}
      annotations: {schedlab/runs-for: 1h}
    spec:
      nodeSelector: {pool: index-tried-again}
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
  name: counted-once
  labels: {kubernetes.io/hostname: counted-once, pool: counted-once}
status:
  capacity: {cpu: 2500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: batch/v1
kind: Job
metadata: {name: counted-once, namespace: counted-once}
spec:
  completions: 2
  parallelism: 2
  backoffLimit: 1
  template:
    metadata:
      labels: {app: counted-once, version: v1}
      annotations: {schedlab/runs-for: 1h}
    spec:
      nodeSelector: {pool: counted-once}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
      restartPolicy: Never
---
apiVersion: batch/v1
kind: Job
metadata: {name: success-policy, namespace: success-policy}
spec:
  completions: 5
  parallelism: 2
  completionMode: Indexed
  successPolicy:
    rules:
    - {succeededIndexes: '0,2'}
  template:
    metadata:
      labels: {app: success-policy, version: v1}
      annotations: {schedlab/runs-for: 20m}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
      restartPolicy: Never
---
apiVersion: batch/v1
kind: Job
metadata: {name: suspended, namespace: suspended}
spec:
  completions: 2
  parallelism: 2
  backoffLimit: 0
  template:
    metadata:
      labels: {app: suspended, version: v1}
      annotations: {schedlab/runs-for: 1h}
    spec:
      nodeSelector: {pool: big}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
      restartPolicy: Never
---
apiVersion: batch/v1
kind: Job
metadata: {name: narrowed, namespace: narrowed}
spec:
  completions: 4
  parallelism: 4
  backoffLimit: 0
  template:
    metadata:
      labels: {app: narrowed, version: v1}
    spec:
      nodeSelector: {pool: big}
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
  name: on-dead-node
  labels: {kubernetes.io/hostname: on-dead-node, pool: on-dead-node}
status:
  capacity: {cpu: 1500m, memory: 64Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: batch/v1
kind: Job
metadata: {name: on-dead-node, namespace: on-dead-node}
spec:
  template:
    metadata:
      labels: {app: on-dead-node, version: v1}
    spec:
      nodeSelector: {pool: on-dead-node}
      containers:
      - name: main
        image: images.example/app:1
        resources:
          requests: {cpu: '1'}
      restartPolicy: Never
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  events:
  - at: 10m
    apply:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: fail-job-intruder, namespace: fail-job-intruder}
      spec:
        completions: 1
        parallelism: 1
        template:
          metadata:
            labels: {app: fail-job-intruder, version: v1}
            annotations: {schedlab/runs-for: 10m}
          spec:
            nodeSelector: {pool: fail-job}
            containers:
            - name: main
              image: images.example/app:1
              resources:
                requests: {cpu: '1'}
            restartPolicy: Never
            priorityClassName: urgent
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: fail-index-intruder, namespace: fail-index-intruder}
      spec:
        completions: 1
        parallelism: 1
        template:
          metadata:
            labels: {app: fail-index-intruder, version: v1}
            annotations: {schedlab/runs-for: 10m}
          spec:
            nodeSelector: {pool: fail-index}
            containers:
            - name: main
              image: images.example/app:1
              resources:
                requests: {cpu: '1'}
            restartPolicy: Never
            priorityClassName: urgent
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: count-first-intruder, namespace: count-first-intruder}
      spec:
        completions: 1
        parallelism: 1
        template:
          metadata:
            labels: {app: count-first-intruder, version: v1}
            annotations: {schedlab/runs-for: 10m}
          spec:
            nodeSelector: {pool: count-first}
            containers:
            - name: main
              image: images.example/app:1
              resources:
                requests: {cpu: '1'}
            restartPolicy: Never
            priorityClassName: urgent
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: ignore-exit-code-intruder, namespace: ignore-exit-code-intruder}
      spec:
        completions: 1
        parallelism: 1
        template:
          metadata:
            labels: {app: ignore-exit-code-intruder, version: v1}
            annotations: {schedlab/runs-for: 10m}
          spec:
            nodeSelector: {pool: ignore-exit-code}
            containers:
            - name: main
              image: images.example/app:1
              resources:
                requests: {cpu: '1'}
            restartPolicy: Never
            priorityClassName: urgent
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: other-exit-code-intruder, namespace: other-exit-code-intruder}
      spec:
        completions: 1
        parallelism: 1
        template:
          metadata:
            labels: {app: other-exit-code-intruder, version: v1}
            annotations: {schedlab/runs-for: 10m}
          spec:
            nodeSelector: {pool: other-exit-code}
            containers:
            - name: main
              image: images.example/app:1
              resources:
                requests: {cpu: '1'}
            restartPolicy: Never
            priorityClassName: urgent
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: too-many-indexes-intruder, namespace: too-many-indexes-intruder}
      spec:
        completions: 2
        parallelism: 2
        template:
          metadata:
            labels: {app: too-many-indexes-intruder, version: v1}
            annotations: {schedlab/runs-for: 10m}
          spec:
            nodeSelector: {pool: too-many-indexes}
            containers:
            - name: main
              image: images.example/app:1
              resources:
                requests: {cpu: '1'}
            restartPolicy: Never
            priorityClassName: urgent
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: index-tried-again-intruder, namespace: index-tried-again-intruder}
      spec:
        completions: 1
        parallelism: 1
        template:
          metadata:
            labels: {app: index-tried-again-intruder, version: v1}
            annotations: {schedlab/runs-for: 10m}
          spec:
            nodeSelector: {pool: index-tried-again}
            containers:
            - name: main
              image: images.example/app:1
              resources:
                requests: {cpu: '1'}
            restartPolicy: Never
            priorityClassName: urgent
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: counted-once-intruder, namespace: counted-once-intruder}
      spec:
        completions: 1
        parallelism: 1
        template:
          metadata:
            labels: {app: counted-once-intruder, version: v1}
            annotations: {schedlab/runs-for: 10m}
          spec:
            nodeSelector: {pool: counted-once}
            containers:
            - name: main
              image: images.example/app:1
              resources:
                requests: {cpu: '1'}
            restartPolicy: Never
            priorityClassName: urgent
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: suspended, namespace: suspended}
      spec:
        completions: 2
        parallelism: 2
        backoffLimit: 0
        suspend: true
        template:
          metadata:
            labels: {app: suspended, version: v1}
            annotations: {schedlab/runs-for: 1h}
          spec:
            nodeSelector: {pool: big}
            containers:
            - name: main
              image: images.example/app:1
              resources:
                requests: {cpu: '1'}
            restartPolicy: Never
  - at: 10m
    scale: {kind: Job, namespace: narrowed, name: narrowed, replicas: 1}
  - at: 10m
    create:
      apiVersion: v1
      kind: Node
      metadata:
        name: on-dead-node-2
        labels: {kubernetes.io/hostname: on-dead-node-2, pool: on-dead-node}
      status:
        capacity: {cpu: 1500m, memory: 64Gi, pods: '110'}
        conditions:
        - {type: Ready, status: 'True'}
  - at: 10m
    condition: {node: on-dead-node, type: Ready, status: Unknown}
  - at: 30m
    apply:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: suspended, namespace: suspended}
      spec:
        completions: 2
        parallelism: 2
        backoffLimit: 0
        suspend: false
        template:
          metadata:
            labels: {app: suspended, version: v1}
            annotations: {schedlab/runs-for: 1h}
          spec:
            nodeSelector: {pool: big}
            containers:
            - name: main
              image: images.example/app:1
              resources:
                requests: {cpu: '1'}
            restartPolicy: Never
