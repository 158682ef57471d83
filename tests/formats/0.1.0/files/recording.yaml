apiVersion: schedlab/v1
kind: Scenario
spec:
  recorded: true
  events:
    - at: 2.364s
      apply:
        apiVersion: v1
        kind: Node
        metadata:
          name: worker-2
          uid: 0044178c-2333-43f5-98fe-24b81903ed9c
          creationTimestamp: "2026-12-25T15:59:11Z"
          labels:
            kubernetes.io/hostname: worker-2
            topology.kubernetes.io/zone: b
        spec:
          unschedulable: true
        status:
          capacity:
            cpu: "8"
            memory: 32Gi
            pods: "110"
          allocatable:
            cpu: "8"
            memory: 32Gi
            pods: "110"
    - at: 2.709s
      apply:
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: web
          namespace: shop
          uid: cf8d1428-93a9-4ff2-8284-fea1bdc27151
          creationTimestamp: "2026-12-25T15:59:11Z"
          annotations:
            deployment.kubernetes.io/revision: "1"
        spec:
          replicas: 7
          selector:
            matchLabels:
              app: web
          template:
            metadata:
              labels:
                app: web
            spec:
              containers:
                - name: web
                  image: example.com/web:4
                  resources:
                    requests:
                      cpu: 500m
                      memory: 512Mi
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              schedulerName: default-scheduler
          strategy:
            type: RollingUpdate
            rollingUpdate:
              maxUnavailable: 25%
              maxSurge: 25%
          revisionHistoryLimit: 10
          progressDeadlineSeconds: 600
    - at: 2.743s
      apply:
        apiVersion: apps/v1
        kind: ReplicaSet
        metadata:
          name: web-68c59c9885
          namespace: shop
          uid: 2b54f861-9ace-4695-851e-cf4f28cf25b4
          creationTimestamp: "2026-12-25T15:59:13Z"
          labels:
            app: web
            pod-template-hash: 68c59c9885
          ownerReferences:
            - apiVersion: apps/v1
              kind: Deployment
              name: web
              uid: cf8d1428-93a9-4ff2-8284-fea1bdc27151
              controller: true
              blockOwnerDeletion: true
          annotations:
            deployment.kubernetes.io/revision: "1"
        spec:
          replicas: 7
          selector:
            matchLabels:
              app: web
              pod-template-hash: 68c59c9885
          template:
            metadata:
              labels:
                app: web
                pod-template-hash: 68c59c9885
            spec:
              containers:
                - name: web
                  image: example.com/web:4
                  resources:
                    requests:
                      cpu: 500m
                      memory: 512Mi
              restartPolicy: Always
              terminationGracePeriodSeconds: 30
              schedulerName: default-scheduler
    - at: 2.771s
      create:
        apiVersion: v1
        kind: Pod
        metadata:
          name: web-68c59c9885-k2s4w
          namespace: shop
          uid: f69a29a2-552a-4dc1-9a9e-96c0bea3afad
          creationTimestamp: "2026-12-25T15:59:25Z"
          labels:
            app: web
            pod-template-hash: 68c59c9885
          ownerReferences:
            - apiVersion: apps/v1
              kind: ReplicaSet
              name: web-68c59c9885
              uid: 2b54f861-9ace-4695-851e-cf4f28cf25b4
              controller: true
              blockOwnerDeletion: true
        spec:
          containers:
            - name: web
              image: example.com/web:4
              resources:
                requests:
                  cpu: 500m
                  memory: 512Mi
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          schedulerName: default-scheduler
          tolerations:
            - key: node.kubernetes.io/not-ready
              operator: Exists
              effect: NoExecute
              tolerationSeconds: 300
            - key: node.kubernetes.io/unreachable
              operator: Exists
              effect: NoExecute
              tolerationSeconds: 300
          priority: 0
          preemptionPolicy: PreemptLowerPriority
        status:
          phase: Pending
    - at: 2.843s
      create:
        apiVersion: v1
        kind: Pod
        metadata:
          name: web-68c59c9885-csp8f
          namespace: shop
          uid: 7358f663-a20d-4b41-8ea4-e78f1e617a5c
          creationTimestamp: "2026-12-25T15:59:25Z"
          labels:
            app: web
            pod-template-hash: 68c59c9885
          ownerReferences:
            - apiVersion: apps/v1
              kind: ReplicaSet
              name: web-68c59c9885
              uid: 2b54f861-9ace-4695-851e-cf4f28cf25b4
              controller: true
              blockOwnerDeletion: true
        spec:
          containers:
            - name: web
              image: example.com/web:4
              resources:
                requests:
                  cpu: 500m
                  memory: 512Mi
          restartPolicy: Always
          terminationGracePeriodSeconds: 30
          schedulerName: default-scheduler
          tolerations:
            - key: node.kubernetes.io/not-ready
              operator: Exists
              effect: NoExecute
              tolerationSeconds: 300
            - key: node.kubernetes.io/unreachable
              operator: Exists
              effect: NoExecute
              tolerationSeconds: 300
          priority: 0
          preemptionPolicy: PreemptLowerPriority
        status:
          phase: Pending
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
  uid: 32c5bc46-d937-407c-9603-7dfdab944fca
  creationTimestamp: "2026-12-25T15:59:11Z"
  labels:
    kubernetes.io/hostname: gpu-1
    topology.kubernetes.io/zone: a
spec:
  taints:
    - key: nvidia.com/gpu
      effect: NoSchedule
status:
  capacity:
    cpu: "8"
    memory: 32Gi
    nvidia.com/gpu: "4"
    pods: "110"
  allocatable:
    cpu: "8"
    memory: 32Gi
    nvidia.com/gpu: "4"
    pods: "110"
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 16b1ac0b-5dcf-4161-955e-80f09fbf1118
  creationTimestamp: "2026-12-25T15:59:11Z"
  labels:
    kubernetes.io/hostname: worker-1
    topology.kubernetes.io/zone: a
status:
  capacity:
    cpu: "8"
    memory: 32Gi
    pods: "110"
  allocatable:
    cpu: "8"
    memory: 32Gi
    pods: "110"
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 0044178c-2333-43f5-98fe-24b81903ed9c
  creationTimestamp: "2026-12-25T15:59:11Z"
  labels:
    kubernetes.io/hostname: worker-2
    topology.kubernetes.io/zone: b
status:
  capacity:
    cpu: "8"
    memory: 32Gi
    pods: "110"
  allocatable:
    cpu: "8"
    memory: 32Gi
    pods: "110"
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  uid: 1706d1f6-a361-45cb-a3fd-02670cc2df5e
  creationTimestamp: "2026-12-25T15:59:11Z"
  labels:
    kubernetes.io/hostname: worker-3
    topology.kubernetes.io/zone: c
status:
  capacity:
    cpu: "8"
    memory: 32Gi
    pods: "110"
  allocatable:
    cpu: "8"
    memory: 32Gi
    pods: "110"
---
apiVersion: v1
kind: Pod
metadata:
  name: db-0
  namespace: shop
  uid: 3c7b9d75-f8f6-4323-9f24-0964db5da51a
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: db
    apps.kubernetes.io/pod-index: "0"
    controller-revision-hash: db-6c7fd7745b
    statefulset.kubernetes.io/pod-name: db-0
  ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: db
      uid: ff7784e4-5bd0-480c-abc6-08fb3c3c4205
      controller: true
      blockOwnerDeletion: true
spec:
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-db-0
  containers:
    - name: db
      image: example.com/db:16
      resources:
        limits:
          cpu: "1"
          memory: 2Gi
        requests:
          cpu: "1"
          memory: 2Gi
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  name: db-1
  namespace: shop
  uid: 2af803f1-10e7-4ff3-96da-1eaba1e77cb5
  creationTimestamp: "2026-12-25T15:59:14Z"
  labels:
    app: db
    apps.kubernetes.io/pod-index: "1"
    controller-revision-hash: db-6c7fd7745b
    statefulset.kubernetes.io/pod-name: db-1
  ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: db
      uid: ff7784e4-5bd0-480c-abc6-08fb3c3c4205
      controller: true
      blockOwnerDeletion: true
spec:
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-db-1
  containers:
    - name: db
      image: example.com/db:16
      resources:
        limits:
          cpu: "1"
          memory: 2Gi
        requests:
          cpu: "1"
          memory: 2Gi
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
  conditions:
    - type: PodScheduled
      status: "False"
      reason: Unschedulable
      message: "0/4 nodes are available: 1 node(s) had untolerated taint(s), 3 node(s) didn't find available persistent volumes to bind. no new claims to deallocate, preemption: 0/4 nodes are available: 4 Preemption is not helpful for scheduling."
---
apiVersion: v1
kind: Pod
metadata:
  name: db-2
  namespace: shop
  uid: 8cbeb59e-c830-4466-90b1-9ae501d73172
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: db
    apps.kubernetes.io/pod-index: "2"
    controller-revision-hash: db-6c7fd7745b
    statefulset.kubernetes.io/pod-name: db-2
  ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: db
      uid: ff7784e4-5bd0-480c-abc6-08fb3c3c4205
      controller: true
      blockOwnerDeletion: true
spec:
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-db-2
  containers:
    - name: db
      image: example.com/db:16
      resources:
        limits:
          cpu: "1"
          memory: 2Gi
        requests:
          cpu: "1"
          memory: 2Gi
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  name: logs-d8bvd
  namespace: shop
  uid: b36c6acd-a8ac-4f3c-939d-b75e8b7ec6a2
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: logs
    controller-revision-hash: 6bd8586d8d
    pod-template-generation: "1"
  ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      name: logs
      uid: 16ac9149-a279-4332-9ec9-e3aec528a069
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: logs
      image: example.com/logs:2
      resources:
        requests:
          cpu: 50m
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  nodeName: worker-3
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchFields:
              - key: metadata.name
                operator: In
                values:
                  - worker-3
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
    - key: node.kubernetes.io/disk-pressure
      operator: Exists
      effect: NoSchedule
    - key: node.kubernetes.io/memory-pressure
      operator: Exists
      effect: NoSchedule
    - key: node.kubernetes.io/pid-pressure
      operator: Exists
      effect: NoSchedule
    - key: node.kubernetes.io/unschedulable
      operator: Exists
      effect: NoSchedule
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  name: logs-pk425
  namespace: shop
  uid: b28e425a-c11c-40cd-84c2-508d3f2ad9fd
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: logs
    controller-revision-hash: 6bd8586d8d
    pod-template-generation: "1"
  ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      name: logs
      uid: 16ac9149-a279-4332-9ec9-e3aec528a069
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: logs
      image: example.com/logs:2
      resources:
        requests:
          cpu: 50m
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchFields:
              - key: metadata.name
                operator: In
                values:
                  - worker-1
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
    - key: node.kubernetes.io/disk-pressure
      operator: Exists
      effect: NoSchedule
    - key: node.kubernetes.io/memory-pressure
      operator: Exists
      effect: NoSchedule
    - key: node.kubernetes.io/pid-pressure
      operator: Exists
      effect: NoSchedule
    - key: node.kubernetes.io/unschedulable
      operator: Exists
      effect: NoSchedule
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  name: logs-xv74x
  namespace: shop
  uid: e9c667d9-ba91-4b3f-909d-99f3b2796be5
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: logs
    controller-revision-hash: 6bd8586d8d
    pod-template-generation: "1"
  ownerReferences:
    - apiVersion: apps/v1
      kind: DaemonSet
      name: logs
      uid: 16ac9149-a279-4332-9ec9-e3aec528a069
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: logs
      image: example.com/logs:2
      resources:
        requests:
          cpu: 50m
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchFields:
              - key: metadata.name
                operator: In
                values:
                  - worker-2
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
    - key: node.kubernetes.io/disk-pressure
      operator: Exists
      effect: NoSchedule
    - key: node.kubernetes.io/memory-pressure
      operator: Exists
      effect: NoSchedule
    - key: node.kubernetes.io/pid-pressure
      operator: Exists
      effect: NoSchedule
    - key: node.kubernetes.io/unschedulable
      operator: Exists
      effect: NoSchedule
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  name: train-2bw7l
  namespace: shop
  uid: 86a62073-7c8c-4394-9136-83c0c28e4e8c
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    batch.kubernetes.io/controller-uid: 0574fd7d-ba21-4b62-8230-445939146b57
    batch.kubernetes.io/job-name: train
    controller-uid: 0574fd7d-ba21-4b62-8230-445939146b57
    job-name: train
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: train
      uid: 0574fd7d-ba21-4b62-8230-445939146b57
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: train
      image: example.com/train:1
      resources:
        limits:
          nvidia.com/gpu: "2"
        requests:
          nvidia.com/gpu: "2"
  restartPolicy: Never
  terminationGracePeriodSeconds: 30
  schedulerName: default-scheduler
  tolerations:
    - key: nvidia.com/gpu
      operator: Exists
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
  conditions:
    - type: PodScheduled
      status: "False"
      reason: Unschedulable
      message: "0/4 nodes are available: 4 Insufficient nvidia.com/gpu. no new claims to deallocate, preemption: 0/4 nodes are available: 1 No preemption victims found for incoming pod, 3 Preemption is not helpful for scheduling."
---
apiVersion: v1
kind: Pod
metadata:
  name: train-4tptg
  namespace: shop
  uid: 9ed7827d-c218-45f7-8fd0-6d8856de8cd3
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    batch.kubernetes.io/controller-uid: 0574fd7d-ba21-4b62-8230-445939146b57
    batch.kubernetes.io/job-name: train
    controller-uid: 0574fd7d-ba21-4b62-8230-445939146b57
    job-name: train
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: train
      uid: 0574fd7d-ba21-4b62-8230-445939146b57
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: train
      image: example.com/train:1
      resources:
        limits:
          nvidia.com/gpu: "2"
        requests:
          nvidia.com/gpu: "2"
  restartPolicy: Never
  terminationGracePeriodSeconds: 30
  nodeName: gpu-1
  schedulerName: default-scheduler
  tolerations:
    - key: nvidia.com/gpu
      operator: Exists
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  name: train-k2cvh
  namespace: shop
  uid: 856c8e28-a07f-49eb-9bc6-2abd2b130dca
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    batch.kubernetes.io/controller-uid: 0574fd7d-ba21-4b62-8230-445939146b57
    batch.kubernetes.io/job-name: train
    controller-uid: 0574fd7d-ba21-4b62-8230-445939146b57
    job-name: train
  ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: train
      uid: 0574fd7d-ba21-4b62-8230-445939146b57
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: train
      image: example.com/train:1
      resources:
        limits:
          nvidia.com/gpu: "2"
        requests:
          nvidia.com/gpu: "2"
  restartPolicy: Never
  terminationGracePeriodSeconds: 30
  nodeName: gpu-1
  schedulerName: default-scheduler
  tolerations:
    - key: nvidia.com/gpu
      operator: Exists
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  name: web-68c59c9885-4np82
  namespace: shop
  uid: 0c8b115f-ffdd-449a-a811-624c2919af77
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: web
    pod-template-hash: 68c59c9885
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: web-68c59c9885
      uid: 2b54f861-9ace-4695-851e-cf4f28cf25b4
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: web
      image: example.com/web:4
      resources:
        requests:
          cpu: 500m
          memory: 512Mi
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  name: web-68c59c9885-8t9g9
  namespace: shop
  uid: ea625525-fcec-4b6d-86fb-378104c946ea
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: web
    pod-template-hash: 68c59c9885
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: web-68c59c9885
      uid: 2b54f861-9ace-4695-851e-cf4f28cf25b4
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: web
      image: example.com/web:4
      resources:
        requests:
          cpu: 500m
          memory: 512Mi
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  nodeName: worker-1
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  name: web-68c59c9885-fbjfm
  namespace: shop
  uid: 26a3b70c-a092-4579-9c50-356340406f2c
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: web
    pod-template-hash: 68c59c9885
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: web-68c59c9885
      uid: 2b54f861-9ace-4695-851e-cf4f28cf25b4
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: web
      image: example.com/web:4
      resources:
        requests:
          cpu: 500m
          memory: 512Mi
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  nodeName: worker-3
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  name: web-68c59c9885-jdrrs
  namespace: shop
  uid: 6fdcb7b4-2b9d-4bf5-bc3c-753119e99835
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: web
    pod-template-hash: 68c59c9885
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: web-68c59c9885
      uid: 2b54f861-9ace-4695-851e-cf4f28cf25b4
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: web
      image: example.com/web:4
      resources:
        requests:
          cpu: 500m
          memory: 512Mi
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  nodeName: worker-2
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
---
apiVersion: v1
kind: Pod
metadata:
  name: web-68c59c9885-m9lw8
  namespace: shop
  uid: e863ec79-0542-4298-bee8-74df8fc2e6d0
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: web
    pod-template-hash: 68c59c9885
  ownerReferences:
    - apiVersion: apps/v1
      kind: ReplicaSet
      name: web-68c59c9885
      uid: 2b54f861-9ace-4695-851e-cf4f28cf25b4
      controller: true
      blockOwnerDeletion: true
spec:
  containers:
    - name: web
      image: example.com/web:4
      resources:
        requests:
          cpu: 500m
          memory: 512Mi
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  nodeName: worker-3
  schedulerName: default-scheduler
  tolerations:
    - key: node.kubernetes.io/not-ready
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
    - key: node.kubernetes.io/unreachable
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 300
  priority: 0
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
---
apiVersion: v1
kind: Namespace
metadata:
  name: default
  uid: 947bd88c-85a4-42e8-9ddf-32d40382555f
  creationTimestamp: "2026-12-25T15:59:07Z"
  labels:
    kubernetes.io/metadata.name: default
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-node-lease
  uid: fb7245c8-aef6-45a6-b432-f3033155b5fa
  creationTimestamp: "2026-12-25T15:59:07Z"
  labels:
    kubernetes.io/metadata.name: kube-node-lease
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-public
  uid: cfb32f27-2fcb-4252-a21e-2f46c05c6021
  creationTimestamp: "2026-12-25T15:59:07Z"
  labels:
    kubernetes.io/metadata.name: kube-public
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: a5824413-eb9f-4c99-9522-88acb5a66773
  creationTimestamp: "2026-12-25T15:59:07Z"
  labels:
    kubernetes.io/metadata.name: kube-system
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  uid: 1f0495f0-7879-49f1-bcad-8219e5874f2d
  creationTimestamp: "2026-12-25T15:59:11Z"
  labels:
    kubernetes.io/metadata.name: shop
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: system-cluster-critical
  uid: 374c1c99-bc85-4ffa-b5b5-3e859c1a6cc7
  creationTimestamp: "2026-12-25T15:59:07Z"
value: 2000000000
preemptionPolicy: PreemptLowerPriority
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: system-node-critical
  uid: 76a62856-a5d2-4b74-ae7b-16b2f54f9950
  creationTimestamp: "2026-12-25T15:59:07Z"
value: 2000001000
preemptionPolicy: PreemptLowerPriority
---
apiVersion: v1
kind: Service
metadata:
  name: kubernetes
  namespace: default
  uid: 3e52a43c-a8a5-4190-8d19-4953744a7b69
  creationTimestamp: "2026-12-25T15:59:11Z"
  labels:
    component: apiserver
    provider: kubernetes
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
  uid: 7c707f68-ca5b-4c9b-a417-6d98381a66de
  creationTimestamp: "2026-12-25T15:59:11Z"
spec:
  selector:
    app: web
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
  namespace: shop
  uid: 998eb80a-f897-4fb4-b27b-c4e3d9cc6f0a
  creationTimestamp: "2026-12-25T15:59:11Z"
spec:
  selector:
    matchLabels:
      app: web
  maxUnavailable: 1
status:
  observedGeneration: 1
  disruptionsAllowed: 0
  currentHealthy: 0
  desiredHealthy: 4
  expectedPods: 5
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-68c59c9885
  namespace: shop
  uid: 2b54f861-9ace-4695-851e-cf4f28cf25b4
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: web
    pod-template-hash: 68c59c9885
  ownerReferences:
    - apiVersion: apps/v1
      kind: Deployment
      name: web
      uid: cf8d1428-93a9-4ff2-8284-fea1bdc27151
      controller: true
      blockOwnerDeletion: true
  annotations:
    deployment.kubernetes.io/revision: "1"
spec:
  replicas: 5
  selector:
    matchLabels:
      app: web
      pod-template-hash: 68c59c9885
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 68c59c9885
    spec:
      containers:
        - name: web
          image: example.com/web:4
          resources:
            requests:
              cpu: 500m
              memory: 512Mi
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      schedulerName: default-scheduler
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  uid: cf8d1428-93a9-4ff2-8284-fea1bdc27151
  creationTimestamp: "2026-12-25T15:59:11Z"
  annotations:
    deployment.kubernetes.io/revision: "1"
spec:
  replicas: 5
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: example.com/web:4
          resources:
            requests:
              cpu: 500m
              memory: 512Mi
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      schedulerName: default-scheduler
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 25%
      maxSurge: 25%
  revisionHistoryLimit: 10
  progressDeadlineSeconds: 600
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: shop
  uid: ff7784e4-5bd0-480c-abc6-08fb3c3c4205
  creationTimestamp: "2026-12-25T15:59:11Z"
spec:
  replicas: 3
  selector:
    matchLabels:
      app: db
  template:
    metadata:
      labels:
        app: db
    spec:
      containers:
        - name: db
          image: example.com/db:16
          resources:
            limits:
              cpu: "1"
              memory: 2Gi
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      schedulerName: default-scheduler
  volumeClaimTemplates:
    - kind: PersistentVolumeClaim
      apiVersion: v1
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 100Gi
        storageClassName: local
        volumeMode: Filesystem
      status:
        phase: Pending
  serviceName: db
  podManagementPolicy: Parallel
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      partition: 0
  revisionHistoryLimit: 10
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
status:
  updateRevision: db-6c7fd7745b
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: logs
  namespace: shop
  uid: 16ac9149-a279-4332-9ec9-e3aec528a069
  creationTimestamp: "2026-12-25T15:59:11Z"
spec:
  selector:
    matchLabels:
      app: logs
  template:
    metadata:
      labels:
        app: logs
    spec:
      containers:
        - name: logs
          image: example.com/logs:2
          resources:
            requests:
              cpu: 50m
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      schedulerName: default-scheduler
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 1
      maxSurge: 0
  revisionHistoryLimit: 10
---
apiVersion: batch/v1
kind: Job
metadata:
  name: train
  namespace: shop
  uid: 0574fd7d-ba21-4b62-8230-445939146b57
  creationTimestamp: "2026-12-25T15:59:11Z"
  labels:
    batch.kubernetes.io/controller-uid: 0574fd7d-ba21-4b62-8230-445939146b57
    batch.kubernetes.io/job-name: train
    controller-uid: 0574fd7d-ba21-4b62-8230-445939146b57
    job-name: train
spec:
  parallelism: 3
  completions: 6
  backoffLimit: 6
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 0574fd7d-ba21-4b62-8230-445939146b57
  manualSelector: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 0574fd7d-ba21-4b62-8230-445939146b57
        batch.kubernetes.io/job-name: train
        controller-uid: 0574fd7d-ba21-4b62-8230-445939146b57
        job-name: train
    spec:
      containers:
        - name: train
          image: example.com/train:1
          resources:
            limits:
              nvidia.com/gpu: "2"
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      schedulerName: default-scheduler
      tolerations:
        - key: nvidia.com/gpu
          operator: Exists
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  startTime: "2026-12-25T15:59:13Z"
  active: 3
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: worker-1-disk
  uid: f8e95240-4260-4bef-a8dc-bc8bbe7f8b4c
  creationTimestamp: "2026-12-25T15:59:11Z"
  annotations:
    pv.kubernetes.io/bound-by-controller: "yes"
spec:
  capacity:
    storage: 500Gi
  local:
    path: /mnt/disk
  accessModes:
    - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: shop
    name: data-db-2
    uid: 57f5ecca-1120-4c30-833f-07517bc55656
    apiVersion: v1
    resourceVersion: "252"
  persistentVolumeReclaimPolicy: Retain
  storageClassName: local
  volumeMode: Filesystem
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - key: kubernetes.io/hostname
              operator: In
              values:
                - worker-1
status:
  phase: Bound
  lastPhaseTransitionTime: "2026-12-25T15:59:14Z"
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: worker-2-disk
  uid: 8d726761-bf5f-459b-a26c-f8c15ae0e9ef
  creationTimestamp: "2026-12-25T15:59:11Z"
  annotations:
    pv.kubernetes.io/bound-by-controller: "yes"
spec:
  capacity:
    storage: 500Gi
  local:
    path: /mnt/disk
  accessModes:
    - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: shop
    name: data-db-0
    uid: 7333f58f-de2a-4463-99a2-4b17ffdc09d9
    apiVersion: v1
    resourceVersion: "228"
  persistentVolumeReclaimPolicy: Retain
  storageClassName: local
  volumeMode: Filesystem
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - key: kubernetes.io/hostname
              operator: In
              values:
                - worker-2
status:
  phase: Bound
  lastPhaseTransitionTime: "2026-12-25T15:59:13Z"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0
  namespace: shop
  uid: 7333f58f-de2a-4463-99a2-4b17ffdc09d9
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: db
  annotations:
    pv.kubernetes.io/bind-completed: "yes"
    pv.kubernetes.io/bound-by-controller: "yes"
spec:
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 100Gi
  volumeName: worker-2-disk
  storageClassName: local
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
    - ReadWriteOnce
  capacity:
    storage: 500Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-1
  namespace: shop
  uid: 91678f6f-f801-4905-94fe-8bd6984390c7
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: db
spec:
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 100Gi
  storageClassName: local
  volumeMode: Filesystem
status:
  phase: Pending
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-2
  namespace: shop
  uid: 57f5ecca-1120-4c30-833f-07517bc55656
  creationTimestamp: "2026-12-25T15:59:13Z"
  labels:
    app: db
  annotations:
    pv.kubernetes.io/bind-completed: "yes"
    pv.kubernetes.io/bound-by-controller: "yes"
spec:
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 100Gi
  volumeName: worker-1-disk
  storageClassName: local
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
    - ReadWriteOnce
  capacity:
    storage: 500Gi
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: local
  uid: a8a25588-ecd4-4a81-b241-4e342b37404e
  creationTimestamp: "2026-12-25T15:59:11Z"
provisioner: kubernetes.io/no-provisioner
reclaimPolicy: Delete
volumeBindingMode: WaitForFirstConsumer
