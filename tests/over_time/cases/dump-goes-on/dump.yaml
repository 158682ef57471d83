apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T06:42:41Z"
    labels:
      kubernetes.io/hostname: big
      pool: big
    name: big
    resourceVersion: "1848"
    uid: 088ec3c0-0300-4d61-8d56-7a40a68405c5
  spec: {}
  status:
    allocatable:
      cpu: 90500m
      memory: 64Gi
      pods: "110"
    capacity:
      cpu: 90500m
      memory: 64Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T07:18:16Z"
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T06:42:41Z"
    labels:
      kubernetes.io/hostname: small-1
      pool: small
    name: small-1
    resourceVersion: "1849"
    uid: f729f3f4-8c3f-4d8e-b0ee-3a6c80d3e0c5
  spec: {}
  status:
    allocatable:
      cpu: 8500m
      memory: 64Gi
      pods: "110"
    capacity:
      cpu: 8500m
      memory: 64Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T07:18:16Z"
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T06:42:41Z"
    labels:
      kubernetes.io/hostname: small-2
      pool: small
    name: small-2
    resourceVersion: "1850"
    uid: a13c0960-0f9e-4536-802b-ccc37508fd6f
  spec: {}
  status:
    allocatable:
      cpu: 8500m
      memory: 64Gi
      pods: "110"
    capacity:
      cpu: 8500m
      memory: 64Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T07:18:16Z"
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T06:42:41Z"
    labels:
      kubernetes.io/hostname: small-3
      pool: small
    name: small-3
    resourceVersion: "1851"
    uid: f08a0252-f421-4ab5-abca-aedccc772e6d
  spec: {}
  status:
    allocatable:
      cpu: 8500m
      memory: 64Gi
      pods: "110"
    capacity:
      cpu: 8500m
      memory: 64Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T07:18:16Z"
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T06:42:41Z"
    labels:
      kubernetes.io/hostname: tight
      pool: tight
    name: tight
    resourceVersion: "1852"
    uid: 6114e9f3-554d-4394-af25-b06efd35cc63
  spec: {}
  status:
    allocatable:
      cpu: 2500m
      memory: 64Gi
      pods: "110"
    capacity:
      cpu: 2500m
      memory: 64Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T07:18:16Z"
      lastTransitionTime: null
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-31T06:41:50Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: e8390022-b8bf-4ac9-859a-e91c413fa23f
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-31T06:41:50Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: 055d209a-76a5-4438-9d34-da17489f4d8d
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"ResourceQuota","metadata":{"annotations":{},"name":"quota-raised","namespace":"quota-raised"},"spec":{"hard":{"pods":"2"}}}
    creationTimestamp: "2026-12-31T06:42:40Z"
    name: quota-raised
    namespace: quota-raised
    resourceVersion: "1137"
    uid: 4928eb16-c062-4746-9320-d56001b93574
  spec:
    hard:
      pods: "2"
  status:
    hard:
      pods: "2"
    used:
      pods: "2"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"crashing-grows","namespace":"crashing-grows"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"crashing-grows"}},"strategy":{"rollingUpdate":{"maxSurge":1,"maxUnavailable":1},"type":"RollingUpdate"},"template":{"metadata":{"labels":{"app":"crashing-grows","version":"v2"}},"spec":{"containers":[{"image":"images.example/app:2","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"big"}}}}}
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 2
    name: crashing-grows
    namespace: crashing-grows
    resourceVersion: "1668"
    uid: 8792a220-a5d9-40b9-a2b7-daa784db8c8b
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: crashing-grows
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 1
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: crashing-grows
          version: v2
      spec:
        containers:
        - image: images.example/app:2
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T06:42:47Z"
      lastUpdateTime: "2026-12-31T06:42:47Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T06:42:42Z"
      lastUpdateTime: "2026-12-31T06:42:59Z"
      message: ReplicaSet "crashing-grows-9fc489df6" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 2
    readyReplicas: 3
    replicas: 5
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"grows-and-rolls","namespace":"grows-and-rolls"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"grows-and-rolls"}},"strategy":{"rollingUpdate":{"maxSurge":1,"maxUnavailable":0},"type":"RollingUpdate"},"template":{"metadata":{"labels":{"app":"grows-and-rolls","version":"v1"}},"spec":{"containers":[{"image":"images.example/app:1","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"big"}}}}}
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 1
    name: grows-and-rolls
    namespace: grows-and-rolls
    resourceVersion: "1359"
    uid: 8d609420-4710-4da0-b729-07d2b303bbf8
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: grows-and-rolls
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: grows-and-rolls
          version: v1
      spec:
        containers:
        - image: images.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T06:42:48Z"
      lastUpdateTime: "2026-12-31T06:42:48Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T06:42:42Z"
      lastUpdateTime: "2026-12-31T06:42:48Z"
      message: ReplicaSet "grows-and-rolls-66fbc97579" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"paused","namespace":"paused"},"spec":{"paused":true,"replicas":2,"selector":{"matchLabels":{"app":"paused"}},"template":{"metadata":{"labels":{"app":"paused","version":"v2"}},"spec":{"containers":[{"image":"images.example/app:2","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"big"}}}}}
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 2
    name: paused
    namespace: paused
    resourceVersion: "1581"
    uid: 4c9f0526-94d2-4438-a241-2d95b0987689
  spec:
    paused: true
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: paused
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: paused
          version: v2
      spec:
        containers:
        - image: images.example/app:2
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T06:42:48Z"
      lastUpdateTime: "2026-12-31T06:42:48Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T06:42:57Z"
      lastUpdateTime: "2026-12-31T06:42:57Z"
      message: Deployment is paused
      reason: DeploymentPaused
      status: Unknown
      type: Progressing
    observedGeneration: 2
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"quota-raised","namespace":"quota-raised"},"spec":{"replicas":5,"selector":{"matchLabels":{"app":"quota-raised"}},"template":{"metadata":{"labels":{"app":"quota-raised","version":"v1"}},"spec":{"containers":[{"image":"images.example/app:1","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"big"}}}}}
    creationTimestamp: "2026-12-31T06:42:43Z"
    generation: 1
    name: quota-raised
    namespace: quota-raised
    resourceVersion: "1399"
    uid: 62f7063d-1b91-4876-8cf3-b1f9a38da1aa
  spec:
    progressDeadlineSeconds: 600
    replicas: 5
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: quota-raised
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: quota-raised
          version: v1
      spec:
        containers:
        - image: images.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T06:42:43Z"
      lastUpdateTime: "2026-12-31T06:42:43Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-31T06:42:43Z"
      lastUpdateTime: "2026-12-31T06:42:43Z"
      message: 'pods "quota-raised-7d6467f8f7-rb6kr" is forbidden: exceeded quota:
        quota-raised, requested: pods=1, used: pods=2, limited: pods=2'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    - lastTransitionTime: "2026-12-31T06:42:43Z"
      lastUpdateTime: "2026-12-31T06:42:49Z"
      message: ReplicaSet "quota-raised-7d6467f8f7" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    unavailableReplicas: 3
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"stalled-reverts","namespace":"stalled-reverts"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"stalled-reverts"}},"template":{"metadata":{"labels":{"app":"stalled-reverts","version":"v2"}},"spec":{"containers":[{"image":"images.example/app:2","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"none"}}}}}
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 2
    name: stalled-reverts
    namespace: stalled-reverts
    resourceVersion: "1648"
    uid: f2d99ccd-fdef-4635-8c89-2f494d96ae73
  spec:
    progressDeadlineSeconds: 600
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: stalled-reverts
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: stalled-reverts
          version: v2
      spec:
        containers:
        - image: images.example/app:2
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: none
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T06:42:49Z"
      lastUpdateTime: "2026-12-31T06:42:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T06:42:42Z"
      lastUpdateTime: "2026-12-31T06:42:59Z"
      message: ReplicaSet "stalled-reverts-59bc9ddf5c" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 2
    readyReplicas: 3
    replicas: 5
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"stalled-shrinks","namespace":"stalled-shrinks"},"spec":{"replicas":8,"selector":{"matchLabels":{"app":"stalled-shrinks"}},"strategy":{"rollingUpdate":{"maxSurge":3,"maxUnavailable":2},"type":"RollingUpdate"},"template":{"metadata":{"labels":{"app":"stalled-shrinks","version":"v2"}},"spec":{"containers":[{"image":"images.example/app:2","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"none"}}}}}
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 2
    name: stalled-shrinks
    namespace: stalled-shrinks
    resourceVersion: "1647"
    uid: 22a9fc90-f57a-4a6c-b28d-71d78a81e9ac
  spec:
    progressDeadlineSeconds: 600
    replicas: 8
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: stalled-shrinks
    strategy:
      rollingUpdate:
        maxSurge: 3
        maxUnavailable: 2
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: stalled-shrinks
          version: v2
      spec:
        containers:
        - image: images.example/app:2
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: none
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 6
    conditions:
    - lastTransitionTime: "2026-12-31T06:42:49Z"
      lastUpdateTime: "2026-12-31T06:42:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T06:42:42Z"
      lastUpdateTime: "2026-12-31T06:42:58Z"
      message: ReplicaSet "stalled-shrinks-67cb9c4784" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 2
    readyReplicas: 6
    replicas: 11
    unavailableReplicas: 5
    updatedReplicas: 5
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"to-recreate","namespace":"to-recreate"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"to-recreate"}},"strategy":{"rollingUpdate":{"maxSurge":1,"maxUnavailable":0},"type":"RollingUpdate"},"template":{"metadata":{"labels":{"app":"to-recreate","version":"v1"}},"spec":{"containers":[{"image":"images.example/app:1","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"big"}}}}}
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 1
    name: to-recreate
    namespace: to-recreate
    resourceVersion: "1439"
    uid: 3d016e5b-c86b-4001-bf8e-705c68433c52
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: to-recreate
    strategy:
      rollingUpdate:
        maxSurge: 1
        maxUnavailable: 0
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: to-recreate
          version: v1
      spec:
        containers:
        - image: images.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T06:42:49Z"
      lastUpdateTime: "2026-12-31T06:42:49Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T06:42:43Z"
      lastUpdateTime: "2026-12-31T06:42:49Z"
      message: ReplicaSet "to-recreate-545bbf5667" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 2
    labels:
      app: crashing-grows
      pod-template-hash: 6c94cd776
      version: v1
    name: crashing-grows-6c94cd776
    namespace: crashing-grows
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: crashing-grows
      uid: 8792a220-a5d9-40b9-a2b7-daa784db8c8b
    resourceVersion: "1809"
    uid: 61d79376-c01b-449b-8678-bedb476afb29
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: crashing-grows
        pod-template-hash: 6c94cd776
    template:
      metadata:
        labels:
          app: crashing-grows
          pod-template-hash: 6c94cd776
          version: v1
      spec:
        containers:
        - image: images.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    fullyLabeledReplicas: 3
    observedGeneration: 2
    readyReplicas: 3
    replicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-31T06:42:57Z"
    generation: 2
    labels:
      app: crashing-grows
      pod-template-hash: 9fc489df6
      version: v2
    name: crashing-grows-9fc489df6
    namespace: crashing-grows
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: crashing-grows
      uid: 8792a220-a5d9-40b9-a2b7-daa784db8c8b
    resourceVersion: "1811"
    uid: b1db65ff-b033-456e-8a98-287f2a509938
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: crashing-grows
        pod-template-hash: 9fc489df6
    template:
      metadata:
        labels:
          app: crashing-grows
          pod-template-hash: 9fc489df6
          version: v2
      spec:
        containers:
        - image: images.example/app:2
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 2
    observedGeneration: 2
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 1
    labels:
      app: grows-and-rolls
      pod-template-hash: 66fbc97579
      version: v1
    name: grows-and-rolls-66fbc97579
    namespace: grows-and-rolls
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: grows-and-rolls
      uid: 8d609420-4710-4da0-b729-07d2b303bbf8
    resourceVersion: "1813"
    uid: af7dc342-776a-4783-a662-4d588b36ffa8
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: grows-and-rolls
        pod-template-hash: 66fbc97579
    template:
      metadata:
        labels:
          app: grows-and-rolls
          pod-template-hash: 66fbc97579
          version: v1
      spec:
        containers:
        - image: images.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 1
    labels:
      app: paused
      pod-template-hash: 67fbd9db6
      version: v1
    name: paused-67fbd9db6
    namespace: paused
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: paused
      uid: 4c9f0526-94d2-4438-a241-2d95b0987689
    resourceVersion: "1815"
    uid: 8f75e104-3993-41e9-bc3d-77d9efdeced3
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: paused
        pod-template-hash: 67fbd9db6
    template:
      metadata:
        labels:
          app: paused
          pod-template-hash: 67fbd9db6
          version: v1
      spec:
        containers:
        - image: images.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "5"
      deployment.kubernetes.io/max-replicas: "7"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T06:42:43Z"
    generation: 1
    labels:
      app: quota-raised
      pod-template-hash: 7d6467f8f7
      version: v1
    name: quota-raised-7d6467f8f7
    namespace: quota-raised
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: quota-raised
      uid: 62f7063d-1b91-4876-8cf3-b1f9a38da1aa
    resourceVersion: "1817"
    uid: 0c2110bf-25d9-4681-af41-c81c069f5298
  spec:
    replicas: 5
    selector:
      matchLabels:
        app: quota-raised
        pod-template-hash: 7d6467f8f7
    template:
      metadata:
        labels:
          app: quota-raised
          pod-template-hash: 7d6467f8f7
          version: v1
      spec:
        containers:
        - image: images.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-31T06:42:43Z"
      message: 'pods "quota-raised-7d6467f8f7-rb6kr" is forbidden: exceeded quota:
        quota-raised, requested: pods=1, used: pods=2, limited: pods=2'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-31T06:42:57Z"
    generation: 2
    labels:
      app: stalled-reverts
      pod-template-hash: 59bc9ddf5c
      version: v2
    name: stalled-reverts-59bc9ddf5c
    namespace: stalled-reverts
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: stalled-reverts
      uid: f2d99ccd-fdef-4635-8c89-2f494d96ae73
    resourceVersion: "1821"
    uid: cd0f8747-29ec-4819-85af-4f220c550edb
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: stalled-reverts
        pod-template-hash: 59bc9ddf5c
    template:
      metadata:
        labels:
          app: stalled-reverts
          pod-template-hash: 59bc9ddf5c
          version: v2
      spec:
        containers:
        - image: images.example/app:2
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: none
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 2
    observedGeneration: 2
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "4"
      deployment.kubernetes.io/max-replicas: "5"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 2
    labels:
      app: stalled-reverts
      pod-template-hash: 5bf45d6f67
      version: v1
    name: stalled-reverts-5bf45d6f67
    namespace: stalled-reverts
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: stalled-reverts
      uid: f2d99ccd-fdef-4635-8c89-2f494d96ae73
    resourceVersion: "1823"
    uid: 37b871dd-41bb-4761-8753-b42bb0707b63
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: stalled-reverts
        pod-template-hash: 5bf45d6f67
    template:
      metadata:
        labels:
          app: stalled-reverts
          pod-template-hash: 5bf45d6f67
          version: v1
      spec:
        containers:
        - image: images.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    fullyLabeledReplicas: 3
    observedGeneration: 2
    readyReplicas: 3
    replicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "8"
      deployment.kubernetes.io/max-replicas: "11"
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-31T06:42:57Z"
    generation: 2
    labels:
      app: stalled-shrinks
      pod-template-hash: 67cb9c4784
      version: v2
    name: stalled-shrinks-67cb9c4784
    namespace: stalled-shrinks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: stalled-shrinks
      uid: 22a9fc90-f57a-4a6c-b28d-71d78a81e9ac
    resourceVersion: "1825"
    uid: 8684ffba-e635-498f-b0b9-71bc11cc53b6
  spec:
    replicas: 5
    selector:
      matchLabels:
        app: stalled-shrinks
        pod-template-hash: 67cb9c4784
    template:
      metadata:
        labels:
          app: stalled-shrinks
          pod-template-hash: 67cb9c4784
          version: v2
      spec:
        containers:
        - image: images.example/app:2
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: none
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    fullyLabeledReplicas: 5
    observedGeneration: 2
    replicas: 5
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "8"
      deployment.kubernetes.io/max-replicas: "11"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 2
    labels:
      app: stalled-shrinks
      pod-template-hash: 7ddff588fb
      version: v1
    name: stalled-shrinks-7ddff588fb
    namespace: stalled-shrinks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: stalled-shrinks
      uid: 22a9fc90-f57a-4a6c-b28d-71d78a81e9ac
    resourceVersion: "1827"
    uid: 32b5abd8-b45e-4795-b442-c86b317d0d03
  spec:
    replicas: 6
    selector:
      matchLabels:
        app: stalled-shrinks
        pod-template-hash: 7ddff588fb
    template:
      metadata:
        labels:
          app: stalled-shrinks
          pod-template-hash: 7ddff588fb
          version: v1
      spec:
        containers:
        - image: images.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 6
    fullyLabeledReplicas: 6
    observedGeneration: 2
    readyReplicas: 6
    replicas: 6
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 1
    labels:
      app: to-recreate
      pod-template-hash: 545bbf5667
      version: v1
    name: to-recreate-545bbf5667
    namespace: to-recreate
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: to-recreate
      uid: 3d016e5b-c86b-4001-bf8e-705c68433c52
    resourceVersion: "1829"
    uid: 495085d8-e6cd-4811-bd4d-1f6cfe70fa59
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: to-recreate
        pod-template-hash: 545bbf5667
    template:
      metadata:
        labels:
          app: to-recreate
          pod-template-hash: 545bbf5667
          version: v1
      spec:
        containers:
        - image: images.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"below-partition","namespace":"below-partition"},"spec":{"replicas":3,"selector":{"matchLabels":{"app":"below-partition"}},"serviceName":"below-partition","template":{"metadata":{"labels":{"app":"below-partition","version":"v2"}},"spec":{"containers":[{"image":"images.example/app:2","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"tight"}}},"updateStrategy":{"rollingUpdate":{"partition":2},"type":"RollingUpdate"}}}
    creationTimestamp: "2026-12-31T06:42:41Z"
    generation: 2
    name: below-partition
    namespace: below-partition
    resourceVersion: "1831"
    uid: 0fa72a7b-85b1-45bb-9965-577f540d1476
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: below-partition
    serviceName: below-partition
    template:
      metadata:
        labels:
          app: below-partition
          version: v2
      spec:
        containers:
        - image: images.example/app:2
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: tight
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 2
      type: RollingUpdate
  status:
    availableReplicas: 3
    collisionCount: 0
    currentReplicas: 2
    currentRevision: below-partition-7c8d655c6b
    observedGeneration: 2
    readyReplicas: 3
    replicas: 3
    updateRevision: below-partition-5f4dd945dd
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"lowered-partition","namespace":"lowered-partition"},"spec":{"replicas":4,"selector":{"matchLabels":{"app":"lowered-partition"}},"serviceName":"lowered-partition","template":{"metadata":{"labels":{"app":"lowered-partition","version":"v2"}},"spec":{"containers":[{"image":"images.example/app:2","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"big"}}},"updateStrategy":{"rollingUpdate":{"partition":3},"type":"RollingUpdate"}}}
    creationTimestamp: "2026-12-31T06:42:41Z"
    generation: 2
    name: lowered-partition
    namespace: lowered-partition
    resourceVersion: "1833"
    uid: cc65dd78-6d7d-42ab-97d4-b13077d3da4c
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 4
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: lowered-partition
    serviceName: lowered-partition
    template:
      metadata:
        labels:
          app: lowered-partition
          version: v2
      spec:
        containers:
        - image: images.example/app:2
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 3
      type: RollingUpdate
  status:
    availableReplicas: 4
    collisionCount: 0
    currentReplicas: 3
    currentRevision: lowered-partition-55b9f88bc
    observedGeneration: 2
    readyReplicas: 4
    replicas: 4
    updateRevision: lowered-partition-648f45cf79
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"ordered-revert","namespace":"ordered-revert"},"spec":{"podManagementPolicy":"OrderedReady","replicas":3,"selector":{"matchLabels":{"app":"ordered-revert"}},"serviceName":"ordered-revert","template":{"metadata":{"labels":{"app":"ordered-revert","version":"v2"}},"spec":{"containers":[{"image":"images.example/app:2","name":"main","resources":{"requests":{"cpu":"500"}}}],"nodeSelector":{"pool":"big"}}}}}
    creationTimestamp: "2026-12-31T06:42:41Z"
    generation: 2
    name: ordered-revert
    namespace: ordered-revert
    resourceVersion: "1835"
    uid: ab3a4a87-3164-40d9-a389-ec3f65ca2f45
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: ordered-revert
    serviceName: ordered-revert
    template:
      metadata:
        labels:
          app: ordered-revert
          version: v2
      spec:
        containers:
        - image: images.example/app:2
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "500"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
  status:
    availableReplicas: 2
    collisionCount: 0
    currentReplicas: 2
    currentRevision: ordered-revert-9f767f5cd
    observedGeneration: 2
    readyReplicas: 2
    replicas: 3
    updateRevision: ordered-revert-9f6c444fd
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"parallel-revert","namespace":"parallel-revert"},"spec":{"podManagementPolicy":"Parallel","replicas":3,"selector":{"matchLabels":{"app":"parallel-revert"}},"serviceName":"parallel-revert","template":{"metadata":{"labels":{"app":"parallel-revert","version":"v2"}},"spec":{"containers":[{"image":"images.example/app:2","name":"main","resources":{"requests":{"cpu":"500"}}}],"nodeSelector":{"pool":"big"}}}}}
    creationTimestamp: "2026-12-31T06:42:41Z"
    generation: 2
    name: parallel-revert
    namespace: parallel-revert
    resourceVersion: "1837"
    uid: 4a614c71-4cfe-4ce3-89e0-5cc4fb6744fb
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: Parallel
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: parallel-revert
    serviceName: parallel-revert
    template:
      metadata:
        labels:
          app: parallel-revert
          version: v2
      spec:
        containers:
        - image: images.example/app:2
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "500"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
  status:
    availableReplicas: 2
    collisionCount: 0
    currentReplicas: 2
    currentRevision: parallel-revert-66dc64fb56
    observedGeneration: 2
    readyReplicas: 2
    replicas: 3
    updateRevision: parallel-revert-6c8cccbbf6
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"same-set","namespace":"same-set"},"spec":{"selector":{"matchLabels":{"app":"same-set"}},"serviceName":"same-set","template":{"metadata":{"labels":{"app":"same-set","version":"v1"}},"spec":{"containers":[{"envFrom":[{"secretRef":{"name":"s"}}],"image":"images.example/app:1","lifecycle":{"preStop":{"httpGet":{"port":80}}},"livenessProbe":{"tcpSocket":{"port":53}},"name":"main","ports":[{"containerPort":53,"protocol":"UDP"}],"resources":{"requests":{"cpu":0.25}},"securityContext":{"privileged":false}}],"nodeSelector":{"pool":"big"},"serviceAccountName":"default","tolerations":[{"key":"k","operator":"Exists"}],"volumes":[{"hostPath":{"path":"/x"},"name":"h"},{"name":"e"},{"name":"p","projected":{"sources":[{"serviceAccountToken":{"path":"t"}},{"downwardAPI":{"items":[{"path":"c","resourceFieldRef":{"containerName":"main","resource":"limits.cpu"}}]}}]}}]}},"updateStrategy":{"type":"OnDelete"}}}
    creationTimestamp: "2026-12-31T06:42:43Z"
    generation: 1
    name: same-set
    namespace: same-set
    resourceVersion: "1839"
    uid: d3160484-2173-4cb0-b744-dbac7a00b724
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: same-set
    serviceName: same-set
    template:
      metadata:
        labels:
          app: same-set
          version: v1
      spec:
        containers:
        - envFrom:
          - secretRef:
              name: s
          image: images.example/app:1
          imagePullPolicy: IfNotPresent
          lifecycle:
            preStop:
              httpGet:
                path: /
                port: 80
                scheme: HTTP
          livenessProbe:
            failureThreshold: 3
            periodSeconds: 10
            successThreshold: 1
            tcpSocket:
              port: 53
            timeoutSeconds: 1
          name: main
          ports:
          - containerPort: 53
            protocol: UDP
          resources:
            requests:
              cpu: 250m
          securityContext:
            privileged: false
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: k
          operator: Exists
        volumes:
        - hostPath:
            path: /x
            type: ""
          name: h
        - emptyDir: {}
          name: e
        - name: p
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3600
                path: t
            - downwardAPI:
                items:
                - path: c
                  resourceFieldRef:
                    containerName: main
                    divisor: "0"
                    resource: limits.cpu
    updateStrategy:
      type: OnDelete
  status:
    availableReplicas: 1
    collisionCount: 0
    currentReplicas: 1
    currentRevision: same-set-95855d78b
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updateRevision: same-set-95855d78b
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "2"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"annotations":{},"name":"daemon-on-delete","namespace":"daemon-on-delete"},"spec":{"selector":{"matchLabels":{"app":"daemon-on-delete"}},"template":{"metadata":{"labels":{"app":"daemon-on-delete","version":"v2"}},"spec":{"containers":[{"image":"images.example/app:2","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"small"}}},"updateStrategy":{"type":"OnDelete"}}}
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 2
    name: daemon-on-delete
    namespace: daemon-on-delete
    resourceVersion: "1841"
    uid: 50547b50-3ff4-41c1-984a-5bce704a8fa3
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: daemon-on-delete
    template:
      metadata:
        labels:
          app: daemon-on-delete
          version: v2
      spec:
        containers:
        - image: images.example/app:2
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: small
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      type: OnDelete
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
    observedGeneration: 2
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "2"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"annotations":{},"name":"daemon-revert","namespace":"daemon-revert"},"spec":{"selector":{"matchLabels":{"app":"daemon-revert"}},"template":{"metadata":{"labels":{"app":"daemon-revert","version":"v2"}},"spec":{"containers":[{"image":"images.example/app:2","name":"main","resources":{"requests":{"cpu":"500"}}}],"nodeSelector":{"pool":"small"}}}}}
    creationTimestamp: "2026-12-31T06:42:41Z"
    generation: 2
    name: daemon-revert
    namespace: daemon-revert
    resourceVersion: "1843"
    uid: c730426d-4774-4afb-ba60-ce4994cb9ed1
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: daemon-revert
    template:
      metadata:
        labels:
          app: daemon-revert
          version: v2
      spec:
        containers:
        - image: images.example/app:2
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "500"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: small
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 2
    numberMisscheduled: 0
    numberReady: 2
    numberUnavailable: 1
    observedGeneration: 2
    updatedNumberScheduled: 1
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "3"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"annotations":{},"name":"daemon-rolled-back","namespace":"daemon-rolled-back"},"spec":{"selector":{"matchLabels":{"app":"daemon-rolled-back"}},"template":{"metadata":{"labels":{"app":"daemon-rolled-back","version":"v1"}},"spec":{"containers":[{"image":"images.example/app:1","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"small"}}},"updateStrategy":{"type":"OnDelete"}}}
    creationTimestamp: "2026-12-31T06:42:42Z"
    generation: 3
    name: daemon-rolled-back
    namespace: daemon-rolled-back
    resourceVersion: "1845"
    uid: ed73df36-4607-4c1a-8188-f80c31212e25
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: daemon-rolled-back
    template:
      metadata:
        labels:
          app: daemon-rolled-back
          version: v1
      spec:
        containers:
        - image: images.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: small
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      type: OnDelete
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
    observedGeneration: 3
    updatedNumberScheduled: 3
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"DaemonSet","metadata":{"annotations":{},"name":"same-daemon","namespace":"same-daemon"},"spec":{"selector":{"matchLabels":{"app":"same-daemon"}},"template":{"metadata":{"labels":{"app":"same-daemon","version":"v1"}},"spec":{"containers":[{"envFrom":[{"secretRef":{"name":"s"}}],"image":"images.example/app:1","lifecycle":{"preStop":{"httpGet":{"port":80}}},"livenessProbe":{"tcpSocket":{"port":53}},"name":"main","ports":[{"containerPort":53,"protocol":"UDP"}],"resources":{"requests":{"cpu":"0.1"}},"securityContext":{"privileged":false}}],"nodeSelector":{"pool":"small"},"serviceAccountName":"default","tolerations":[{"key":"k","operator":"Exists"}],"volumes":[{"hostPath":{"path":"/x"},"name":"h"},{"name":"e"},{"name":"p","projected":{"sources":[{"serviceAccountToken":{"path":"t"}},{"downwardAPI":{"items":[{"path":"c","resourceFieldRef":{"containerName":"main","resource":"limits.cpu"}}]}}]}}]}},"updateStrategy":{"type":"OnDelete"}}}
    creationTimestamp: "2026-12-31T06:42:43Z"
    generation: 1
    name: same-daemon
    namespace: same-daemon
    resourceVersion: "1847"
    uid: a8cc9922-1786-466b-99c1-bc76fb7de4a3
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: same-daemon
    template:
      metadata:
        labels:
          app: same-daemon
          version: v1
      spec:
        containers:
        - envFrom:
          - secretRef:
              name: s
          image: images.example/app:1
          imagePullPolicy: IfNotPresent
          lifecycle:
            preStop:
              httpGet:
                path: /
                port: 80
                scheme: HTTP
          livenessProbe:
            failureThreshold: 3
            periodSeconds: 10
            successThreshold: 1
            tcpSocket:
              port: 53
            timeoutSeconds: 1
          name: main
          ports:
          - containerPort: 53
            protocol: UDP
          resources:
            requests:
              cpu: 100m
          securityContext:
            privileged: false
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: small
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        serviceAccount: default
        serviceAccountName: default
        terminationGracePeriodSeconds: 30
        tolerations:
        - key: k
          operator: Exists
        volumes:
        - hostPath:
            path: /x
            type: ""
          name: h
        - emptyDir: {}
          name: e
        - name: p
          projected:
            defaultMode: 420
            sources:
            - serviceAccountToken:
                expirationSeconds: 3600
                path: t
            - downwardAPI:
                items:
                - path: c
                  resourceFieldRef:
                    containerName: main
                    divisor: "0"
                    resource: limits.cpu
    updateStrategy:
      type: OnDelete
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
    observedGeneration: 1
    updatedNumberScheduled: 3
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"batch/v1","kind":"Job","metadata":{"annotations":{},"name":"job-midway","namespace":"job-midway"},"spec":{"completionMode":"Indexed","completions":7,"parallelism":2,"template":{"metadata":{"annotations":{"schedlab/runs-for":"25m"},"labels":{"app":"job-midway","version":"v1"}},"spec":{"containers":[{"image":"images.example/app:1","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"big"},"restartPolicy":"Never"}}}}
    creationTimestamp: "2026-12-31T06:42:43Z"
    generation: 1
    labels:
      app: job-midway
      batch.kubernetes.io/controller-uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
      batch.kubernetes.io/job-name: job-midway
      controller-uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
      job-name: job-midway
      version: v1
    name: job-midway
    namespace: job-midway
    resourceVersion: "1807"
    uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
  spec:
    backoffLimit: 6
    completionMode: Indexed
    completions: 7
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
    suspend: false
    template:
      metadata:
        annotations:
          schedlab/runs-for: 25m
        labels:
          app: job-midway
          batch.kubernetes.io/controller-uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
          batch.kubernetes.io/job-name: job-midway
          controller-uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
          job-name: job-midway
          version: v1
      spec:
        containers:
        - image: images.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: big
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    active: 2
    completedIndexes: 0,1
    ready: 2
    startTime: "2026-12-31T06:42:43Z"
    succeeded: 2
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:41Z"
    generateName: below-partition-
    generation: 1
    labels:
      app: below-partition
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: below-partition-7c8d655c6b
      statefulset.kubernetes.io/pod-name: below-partition-0
      version: v1
    name: below-partition-0
    namespace: below-partition
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: below-partition
      uid: 0fa72a7b-85b1-45bb-9965-577f540d1476
    resourceVersion: "1265"
    uid: 0d50ff1c-0a1b-4941-b2fc-56a158d19156
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: below-partition-0
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: below-partition
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:47Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:47Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:47Z"
    generateName: below-partition-
    generation: 1
    labels:
      app: below-partition
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: below-partition-7c8d655c6b
      statefulset.kubernetes.io/pod-name: below-partition-1
      version: v1
    name: below-partition-1
    namespace: below-partition
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: below-partition
      uid: 0fa72a7b-85b1-45bb-9965-577f540d1476
    resourceVersion: "1336"
    uid: 342e9602-3a07-4e7e-91b3-9c79c8343ce7
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: below-partition-1
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: below-partition
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:58Z"
    generateName: below-partition-
    generation: 1
    labels:
      app: below-partition
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: below-partition-5f4dd945dd
      statefulset.kubernetes.io/pod-name: below-partition-2
      version: v2
    name: below-partition-2
    namespace: below-partition
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: below-partition
      uid: 0fa72a7b-85b1-45bb-9965-577f540d1476
    resourceVersion: "1699"
    uid: 6fd75541-834a-439d-88a4-7a7a97cc2b43
  spec:
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: below-partition-2
    nodeName: tight
    nodeSelector:
      pool: tight
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: below-partition
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:58Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:00Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:00Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:00Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:2
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:43:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:43:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: crashing-grows-6c94cd776-
    generation: 1
    labels:
      app: crashing-grows
      pod-template-hash: 6c94cd776
      version: v1
    name: crashing-grows-6c94cd776-4h88s
    namespace: crashing-grows
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: crashing-grows-6c94cd776
      uid: 61d79376-c01b-449b-8678-bedb476afb29
    resourceVersion: "1338"
    uid: b033a543-96cd-43d0-9fde-2eb8002d624a
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: crashing-grows-6c94cd776-
    generation: 1
    labels:
      app: crashing-grows
      pod-template-hash: 6c94cd776
      version: v1
    name: crashing-grows-6c94cd776-7hbqn
    namespace: crashing-grows
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: crashing-grows-6c94cd776
      uid: 61d79376-c01b-449b-8678-bedb476afb29
    resourceVersion: "1285"
    uid: cfafd532-e36e-447d-bb39-162e4e8fec66
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:47Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:47Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: crashing-grows-6c94cd776-
    generation: 1
    labels:
      app: crashing-grows
      pod-template-hash: 6c94cd776
      version: v1
    name: crashing-grows-6c94cd776-jtvd6
    namespace: crashing-grows
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: crashing-grows-6c94cd776
      uid: 61d79376-c01b-449b-8678-bedb476afb29
    resourceVersion: "1319"
    uid: 927a7b1d-2728-48b1-b73c-2f8bef8d6c6d
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:47Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:47Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:58Z"
    generateName: crashing-grows-9fc489df6-
    generation: 1
    labels:
      app: crashing-grows
      pod-template-hash: 9fc489df6
      version: v2
    name: crashing-grows-9fc489df6-6gth7
    namespace: crashing-grows
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: crashing-grows-9fc489df6
      uid: b1db65ff-b033-456e-8a98-287f2a509938
    resourceVersion: "1704"
    uid: 90c3474a-a1e4-4f73-88e0-2857f63163fe
  spec:
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:58Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:00Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:00Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:00Z"
      status: "False"
      type: Ready
    containerStatuses:
    - image: images.example/app:2
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 7
      started: false
      state:
        waiting:
          reason: CrashLoopBackOff
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:43:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:57Z"
    generateName: crashing-grows-9fc489df6-
    generation: 1
    labels:
      app: crashing-grows
      pod-template-hash: 9fc489df6
      version: v2
    name: crashing-grows-9fc489df6-tzhp9
    namespace: crashing-grows
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: crashing-grows-9fc489df6
      uid: b1db65ff-b033-456e-8a98-287f2a509938
    resourceVersion: "1607"
    uid: 143ab179-0bc6-4b61-bc85-f775898b7001
  spec:
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:57Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:58Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:58Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:58Z"
      status: "False"
      type: Ready
    containerStatuses:
    - image: images.example/app:2
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 7
      started: false
      state:
        waiting:
          reason: CrashLoopBackOff
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:58Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: daemon-on-delete-
    generation: 1
    labels:
      app: daemon-on-delete
      controller-revision-hash: 7985bbc4c7
      pod-template-generation: "1"
      version: v1
    name: daemon-on-delete-4l5c9
    namespace: daemon-on-delete
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: daemon-on-delete
      uid: 50547b50-3ff4-41c1-984a-5bce704a8fa3
    resourceVersion: "1322"
    uid: 1658bb67-e1e7-4b1c-a96f-afb2069079db
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - small-3
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: small-3
    nodeSelector:
      pool: small
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:47Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:47Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: daemon-on-delete-
    generation: 1
    labels:
      app: daemon-on-delete
      controller-revision-hash: 7985bbc4c7
      pod-template-generation: "1"
      version: v1
    name: daemon-on-delete-hzhtg
    namespace: daemon-on-delete
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: daemon-on-delete
      uid: 50547b50-3ff4-41c1-984a-5bce704a8fa3
    resourceVersion: "1326"
    uid: 7760329d-fa03-47fc-ba88-be5ebef93699
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - small-1
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: small-1
    nodeSelector:
      pool: small
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:47Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:47Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: daemon-on-delete-
    generation: 1
    labels:
      app: daemon-on-delete
      controller-revision-hash: 7985bbc4c7
      pod-template-generation: "1"
      version: v1
    name: daemon-on-delete-t2kcw
    namespace: daemon-on-delete
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: daemon-on-delete
      uid: 50547b50-3ff4-41c1-984a-5bce704a8fa3
    resourceVersion: "1327"
    uid: 86cff221-90c2-4078-908f-cd96ffc5561f
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - small-2
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: small-2
    nodeSelector:
      pool: small
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:47Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:47Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:58Z"
    generateName: daemon-revert-
    generation: 1
    labels:
      app: daemon-revert
      controller-revision-hash: 7bfb85bdb4
      pod-template-generation: "2"
      version: v2
    name: daemon-revert-2npzb
    namespace: daemon-revert
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: daemon-revert
      uid: c730426d-4774-4afb-ba60-ce4994cb9ed1
    resourceVersion: "1641"
    uid: 58b7469e-7bb0-4946-ae20-cd2310488680
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - small-1
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "500"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      pool: small
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:58Z"
      message: '0/5 nodes are available: 1 Insufficient cpu, 4 node(s) didn''t satisfy
        plugin(s) [NodeAffinity]. no new claims to deallocate, preemption: 0/5 nodes
        are available: 5 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: daemon-revert-
    generation: 1
    labels:
      app: daemon-revert
      controller-revision-hash: 58bb8dd744
      pod-template-generation: "1"
      version: v1
    name: daemon-revert-6lrsb
    namespace: daemon-revert
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: daemon-revert
      uid: c730426d-4774-4afb-ba60-ce4994cb9ed1
    resourceVersion: "1330"
    uid: 77ce0bc2-d542-4038-9775-f4960251180d
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - small-2
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: small-2
    nodeSelector:
      pool: small
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:47Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:47Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: daemon-revert-
    generation: 1
    labels:
      app: daemon-revert
      controller-revision-hash: 58bb8dd744
      pod-template-generation: "1"
      version: v1
    name: daemon-revert-tfdrl
    namespace: daemon-revert
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: daemon-revert
      uid: c730426d-4774-4afb-ba60-ce4994cb9ed1
    resourceVersion: "1340"
    uid: a358a7a0-fa4e-4036-b706-c7e0575871d2
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - small-3
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: small-3
    nodeSelector:
      pool: small
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: daemon-rolled-back-
    generation: 1
    labels:
      app: daemon-rolled-back
      controller-revision-hash: 6c7f48888b
      pod-template-generation: "1"
      version: v1
    name: daemon-rolled-back-8qrds
    namespace: daemon-rolled-back
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: daemon-rolled-back
      uid: ed73df36-4607-4c1a-8188-f80c31212e25
    resourceVersion: "1344"
    uid: 78b63e7c-a3ef-4cd4-b125-81237990eb08
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - small-1
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: small-1
    nodeSelector:
      pool: small
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: daemon-rolled-back-
    generation: 1
    labels:
      app: daemon-rolled-back
      controller-revision-hash: 6c7f48888b
      pod-template-generation: "1"
      version: v1
    name: daemon-rolled-back-dk5t2
    namespace: daemon-rolled-back
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: daemon-rolled-back
      uid: ed73df36-4607-4c1a-8188-f80c31212e25
    resourceVersion: "1346"
    uid: 1bada401-8b98-40ef-9489-6be1a6022972
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - small-3
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: small-3
    nodeSelector:
      pool: small
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: daemon-rolled-back-
    generation: 1
    labels:
      app: daemon-rolled-back
      controller-revision-hash: 6c7f48888b
      pod-template-generation: "1"
      version: v1
    name: daemon-rolled-back-lpr92
    namespace: daemon-rolled-back
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: daemon-rolled-back
      uid: ed73df36-4607-4c1a-8188-f80c31212e25
    resourceVersion: "1333"
    uid: 49d4cd65-2dbf-4e3d-90a1-69e8ef13d5d0
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - small-2
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: small-2
    nodeSelector:
      pool: small
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:47Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:47Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: grows-and-rolls-66fbc97579-
    generation: 1
    labels:
      app: grows-and-rolls
      pod-template-hash: 66fbc97579
      version: v1
    name: grows-and-rolls-66fbc97579-4jt58
    namespace: grows-and-rolls
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grows-and-rolls-66fbc97579
      uid: af7dc342-776a-4783-a662-4d588b36ffa8
    resourceVersion: "1350"
    uid: 6881f22f-92f2-4111-b8ed-e8423313ea9e
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:43Z"
    generateName: grows-and-rolls-66fbc97579-
    generation: 1
    labels:
      app: grows-and-rolls
      pod-template-hash: 66fbc97579
      version: v1
    name: grows-and-rolls-66fbc97579-vr9dq
    namespace: grows-and-rolls
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: grows-and-rolls-66fbc97579
      uid: af7dc342-776a-4783-a662-4d588b36ffa8
    resourceVersion: "1352"
    uid: e9f1b7d0-1b09-47be-9e56-d8747dee7d24
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: "0"
      schedlab/runs-for: 25m
    creationTimestamp: "2026-12-31T06:42:43Z"
    generateName: job-midway-0-
    generation: 1
    labels:
      app: job-midway
      batch.kubernetes.io/controller-uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
      batch.kubernetes.io/job-completion-index: "0"
      batch.kubernetes.io/job-name: job-midway
      controller-uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
      job-name: job-midway
      version: v1
    name: job-midway-0-nvn2m
    namespace: job-midway
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: job-midway
      uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
    resourceVersion: "1802"
    uid: f77d2532-1aa1-4189-a8ee-14c7386a7153
  spec:
    containers:
    - env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: job-midway-0
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:10Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:10Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:10Z"
      status: "False"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          exitCode: 0
          finishedAt: "2026-12-31T06:43:10Z"
          reason: Completed
          startedAt: null
    phase: Succeeded
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: "1"
      schedlab/runs-for: 25m
    creationTimestamp: "2026-12-31T06:42:43Z"
    generateName: job-midway-1-
    generation: 1
    labels:
      app: job-midway
      batch.kubernetes.io/controller-uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
      batch.kubernetes.io/job-completion-index: "1"
      batch.kubernetes.io/job-name: job-midway
      controller-uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
      job-name: job-midway
      version: v1
    name: job-midway-1-lktw6
    namespace: job-midway
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: job-midway
      uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
    resourceVersion: "1803"
    uid: 8e00776c-9aec-4ebc-8b7a-b6f1df993d7e
  spec:
    containers:
    - env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: job-midway-1
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:10Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:10Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:10Z"
      status: "False"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          exitCode: 0
          finishedAt: "2026-12-31T06:43:10Z"
          reason: Completed
          startedAt: null
    phase: Succeeded
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: "2"
      schedlab/runs-for: 25m
    creationTimestamp: "2026-12-31T06:43:11Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: job-midway-2-
    generation: 1
    labels:
      app: job-midway
      batch.kubernetes.io/controller-uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
      batch.kubernetes.io/job-completion-index: "2"
      batch.kubernetes.io/job-name: job-midway
      controller-uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
      job-name: job-midway
      version: v1
    name: job-midway-2-dszdv
    namespace: job-midway
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: job-midway
      uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
    resourceVersion: "1805"
    uid: f4a03eb8-a0a8-4739-8cbd-3e130572f974
  spec:
    containers:
    - env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: job-midway-2
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:11Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:11Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:11Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:11Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:43:11Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:43:11Z"
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: "3"
      schedlab/runs-for: 25m
    creationTimestamp: "2026-12-31T06:43:11Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: job-midway-3-
    generation: 1
    labels:
      app: job-midway
      batch.kubernetes.io/controller-uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
      batch.kubernetes.io/job-completion-index: "3"
      batch.kubernetes.io/job-name: job-midway
      controller-uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
      job-name: job-midway
      version: v1
    name: job-midway-3-2hp7v
    namespace: job-midway
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: job-midway
      uid: 4a41786b-63fe-4826-8dbe-5fbba1de97b7
    resourceVersion: "1806"
    uid: 17797e51-d931-4e8a-a669-df5ba4d5c9de
  spec:
    containers:
    - env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: job-midway-3
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:11Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:11Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:11Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:11Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:43:11Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:43:11Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:41Z"
    generateName: lowered-partition-
    generation: 1
    labels:
      app: lowered-partition
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: lowered-partition-55b9f88bc
      statefulset.kubernetes.io/pod-name: lowered-partition-0
      version: v1
    name: lowered-partition-0
    namespace: lowered-partition
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: lowered-partition
      uid: cc65dd78-6d7d-42ab-97d4-b13077d3da4c
    resourceVersion: "1360"
    uid: 6c55dedc-d891-425f-9200-5693b0be9dd1
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: lowered-partition-0
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: lowered-partition
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:48Z"
    generateName: lowered-partition-
    generation: 1
    labels:
      app: lowered-partition
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: lowered-partition-55b9f88bc
      statefulset.kubernetes.io/pod-name: lowered-partition-1
      version: v1
    name: lowered-partition-1
    namespace: lowered-partition
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: lowered-partition
      uid: cc65dd78-6d7d-42ab-97d4-b13077d3da4c
    resourceVersion: "1441"
    uid: f6c865c5-673f-4994-84e1-f8a42d5e5329
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: lowered-partition-1
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: lowered-partition
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:50Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:50Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:50Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:50Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:50Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:50Z"
    generateName: lowered-partition-
    generation: 1
    labels:
      app: lowered-partition
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: lowered-partition-55b9f88bc
      statefulset.kubernetes.io/pod-name: lowered-partition-2
      version: v1
    name: lowered-partition-2
    namespace: lowered-partition
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: lowered-partition
      uid: cc65dd78-6d7d-42ab-97d4-b13077d3da4c
    resourceVersion: "1457"
    uid: 650ff1ae-1829-4a38-bbdd-7006433c5af5
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: lowered-partition-2
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: lowered-partition
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:50Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:50Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:50Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:50Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:50Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:50Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:59Z"
    generateName: lowered-partition-
    generation: 1
    labels:
      app: lowered-partition
      apps.kubernetes.io/pod-index: "3"
      controller-revision-hash: lowered-partition-648f45cf79
      statefulset.kubernetes.io/pod-name: lowered-partition-3
      version: v2
    name: lowered-partition-3
    namespace: lowered-partition
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: lowered-partition
      uid: cc65dd78-6d7d-42ab-97d4-b13077d3da4c
    resourceVersion: "1705"
    uid: d1dd44f8-6f27-4c74-a25f-912bae93e2d3
  spec:
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: lowered-partition-3
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: lowered-partition
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:59Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:00Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:00Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:43:00Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:2
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:43:00Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:43:00Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:41Z"
    generateName: ordered-revert-
    generation: 1
    labels:
      app: ordered-revert
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: ordered-revert-9f767f5cd
      statefulset.kubernetes.io/pod-name: ordered-revert-0
      version: v1
    name: ordered-revert-0
    namespace: ordered-revert
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: ordered-revert
      uid: ab3a4a87-3164-40d9-a389-ec3f65ca2f45
    resourceVersion: "1362"
    uid: f8b80285-5cbb-4df1-af39-4b2ebab73003
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: ordered-revert-0
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: ordered-revert
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:48Z"
    generateName: ordered-revert-
    generation: 1
    labels:
      app: ordered-revert
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: ordered-revert-9f767f5cd
      statefulset.kubernetes.io/pod-name: ordered-revert-1
      version: v1
    name: ordered-revert-1
    namespace: ordered-revert
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: ordered-revert
      uid: ab3a4a87-3164-40d9-a389-ec3f65ca2f45
    resourceVersion: "1443"
    uid: a094909a-e1ac-4710-b5fa-ecf4f6cb9137
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: ordered-revert-1
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: ordered-revert
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:50Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:50Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:50Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:50Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:50Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:59Z"
    generateName: ordered-revert-
    generation: 1
    labels:
      app: ordered-revert
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: ordered-revert-9f6c444fd
      statefulset.kubernetes.io/pod-name: ordered-revert-2
      version: v2
    name: ordered-revert-2
    namespace: ordered-revert
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: ordered-revert
      uid: ab3a4a87-3164-40d9-a389-ec3f65ca2f45
    resourceVersion: "1673"
    uid: 8c13fe00-235e-4672-97a2-650222e789c3
  spec:
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "500"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: ordered-revert-2
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: ordered-revert
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:59Z"
      message: '0/5 nodes are available: 1 Insufficient cpu, 4 node(s) didn''t match
        Pod''s node affinity/selector. no new claims to deallocate, preemption: 0/5
        nodes are available: 5 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:41Z"
    generateName: parallel-revert-
    generation: 1
    labels:
      app: parallel-revert
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: parallel-revert-66dc64fb56
      statefulset.kubernetes.io/pod-name: parallel-revert-0
      version: v1
    name: parallel-revert-0
    namespace: parallel-revert
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: parallel-revert
      uid: 4a614c71-4cfe-4ce3-89e0-5cc4fb6744fb
    resourceVersion: "1366"
    uid: cbd84fae-d8fc-465c-ba22-de52666eb790
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: parallel-revert-0
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: parallel-revert
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:41Z"
    generateName: parallel-revert-
    generation: 1
    labels:
      app: parallel-revert
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: parallel-revert-66dc64fb56
      statefulset.kubernetes.io/pod-name: parallel-revert-1
      version: v1
    name: parallel-revert-1
    namespace: parallel-revert
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: parallel-revert
      uid: 4a614c71-4cfe-4ce3-89e0-5cc4fb6744fb
    resourceVersion: "1372"
    uid: aa75e0c2-e509-416d-85d5-ddb1b0248d52
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: parallel-revert-1
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: parallel-revert
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:59Z"
    generateName: parallel-revert-
    generation: 1
    labels:
      app: parallel-revert
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: parallel-revert-6c8cccbbf6
      statefulset.kubernetes.io/pod-name: parallel-revert-2
      version: v2
    name: parallel-revert-2
    namespace: parallel-revert
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: parallel-revert
      uid: 4a614c71-4cfe-4ce3-89e0-5cc4fb6744fb
    resourceVersion: "1683"
    uid: aeb713ff-7e2e-4e9d-b77c-ff25420f72db
  spec:
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "500"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: parallel-revert-2
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: parallel-revert
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:59Z"
      message: '0/5 nodes are available: 1 Insufficient cpu, 4 node(s) didn''t match
        Pod''s node affinity/selector. no new claims to deallocate, preemption: 0/5
        nodes are available: 5 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: paused-67fbd9db6-
    generation: 1
    labels:
      app: paused
      pod-template-hash: 67fbd9db6
      version: v1
    name: paused-67fbd9db6-b5nc9
    namespace: paused
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: paused-67fbd9db6
      uid: 8f75e104-3993-41e9-bc3d-77d9efdeced3
    resourceVersion: "1379"
    uid: e12a3984-54f6-4b27-a68b-402942f99cf0
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: paused-67fbd9db6-
    generation: 1
    labels:
      app: paused
      pod-template-hash: 67fbd9db6
      version: v1
    name: paused-67fbd9db6-vlsrb
    namespace: paused
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: paused-67fbd9db6
      uid: 8f75e104-3993-41e9-bc3d-77d9efdeced3
    resourceVersion: "1380"
    uid: 0104746b-d43d-4c5d-a62e-9f2175bde2b9
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:43Z"
    generateName: quota-raised-7d6467f8f7-
    generation: 1
    labels:
      app: quota-raised
      pod-template-hash: 7d6467f8f7
      version: v1
    name: quota-raised-7d6467f8f7-949wl
    namespace: quota-raised
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: quota-raised-7d6467f8f7
      uid: 0c2110bf-25d9-4681-af41-c81c069f5298
    resourceVersion: "1383"
    uid: 6c81fdc6-7320-422e-abc5-8b773dd19332
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:43Z"
    generateName: quota-raised-7d6467f8f7-
    generation: 1
    labels:
      app: quota-raised
      pod-template-hash: 7d6467f8f7
      version: v1
    name: quota-raised-7d6467f8f7-pvsd8
    namespace: quota-raised
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: quota-raised-7d6467f8f7
      uid: 0c2110bf-25d9-4681-af41-c81c069f5298
    resourceVersion: "1386"
    uid: 8c63744d-e46e-4f09-b0c2-1d90565e001c
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:43Z"
    generateName: same-daemon-
    generation: 1
    labels:
      app: same-daemon
      controller-revision-hash: 699796b465
      pod-template-generation: "1"
      version: v1
    name: same-daemon-2fwwk
    namespace: same-daemon
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: same-daemon
      uid: a8cc9922-1786-466b-99c1-bc76fb7de4a3
    resourceVersion: "1387"
    uid: 3105076b-baac-4e73-88c3-6b2814a43017
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - small-2
    containers:
    - envFrom:
      - secretRef:
          name: s
      image: images.example/app:1
      imagePullPolicy: IfNotPresent
      lifecycle:
        preStop:
          httpGet:
            path: /
            port: 80
            scheme: HTTP
      livenessProbe:
        failureThreshold: 3
        periodSeconds: 10
        successThreshold: 1
        tcpSocket:
          port: 53
        timeoutSeconds: 1
      name: main
      ports:
      - containerPort: 53
        protocol: UDP
      resources:
        requests:
          cpu: 100m
      securityContext:
        privileged: false
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: small-2
    nodeSelector:
      pool: small
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - key: k
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
    volumes:
    - hostPath:
        path: /x
        type: ""
      name: h
    - emptyDir: {}
      name: e
    - name: p
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3600
            path: t
        - downwardAPI:
            items:
            - path: c
              resourceFieldRef:
                containerName: main
                divisor: "0"
                resource: limits.cpu
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:48Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:48Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:48Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:43Z"
    generateName: same-daemon-
    generation: 1
    labels:
      app: same-daemon
      controller-revision-hash: 699796b465
      pod-template-generation: "1"
      version: v1
    name: same-daemon-cf9cs
    namespace: same-daemon
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: same-daemon
      uid: a8cc9922-1786-466b-99c1-bc76fb7de4a3
    resourceVersion: "1393"
    uid: 09783f40-88f3-4381-b85c-db6da5e413ec
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - small-3
    containers:
    - envFrom:
      - secretRef:
          name: s
      image: images.example/app:1
      imagePullPolicy: IfNotPresent
      lifecycle:
        preStop:
          httpGet:
            path: /
            port: 80
            scheme: HTTP
      livenessProbe:
        failureThreshold: 3
        periodSeconds: 10
        successThreshold: 1
        tcpSocket:
          port: 53
        timeoutSeconds: 1
      name: main
      ports:
      - containerPort: 53
        protocol: UDP
      resources:
        requests:
          cpu: 100m
      securityContext:
        privileged: false
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: small-3
    nodeSelector:
      pool: small
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - key: k
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
    volumes:
    - hostPath:
        path: /x
        type: ""
      name: h
    - emptyDir: {}
      name: e
    - name: p
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3600
            path: t
        - downwardAPI:
            items:
            - path: c
              resourceFieldRef:
                containerName: main
                divisor: "0"
                resource: limits.cpu
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:43Z"
    generateName: same-daemon-
    generation: 1
    labels:
      app: same-daemon
      controller-revision-hash: 699796b465
      pod-template-generation: "1"
      version: v1
    name: same-daemon-s4nn5
    namespace: same-daemon
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: DaemonSet
      name: same-daemon
      uid: a8cc9922-1786-466b-99c1-bc76fb7de4a3
    resourceVersion: "1394"
    uid: 27910259-a5f6-4434-8509-63cd772b8a26
  spec:
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchFields:
            - key: metadata.name
              operator: In
              values:
              - small-1
    containers:
    - envFrom:
      - secretRef:
          name: s
      image: images.example/app:1
      imagePullPolicy: IfNotPresent
      lifecycle:
        preStop:
          httpGet:
            path: /
            port: 80
            scheme: HTTP
      livenessProbe:
        failureThreshold: 3
        periodSeconds: 10
        successThreshold: 1
        tcpSocket:
          port: 53
        timeoutSeconds: 1
      name: main
      ports:
      - containerPort: 53
        protocol: UDP
      resources:
        requests:
          cpu: 100m
      securityContext:
        privileged: false
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: small-1
    nodeSelector:
      pool: small
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - key: k
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/disk-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/memory-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/pid-pressure
      operator: Exists
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      operator: Exists
    volumes:
    - hostPath:
        path: /x
        type: ""
      name: h
    - emptyDir: {}
      name: e
    - name: p
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3600
            path: t
        - downwardAPI:
            items:
            - path: c
              resourceFieldRef:
                containerName: main
                divisor: "0"
                resource: limits.cpu
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:43Z"
    generateName: same-set-
    generation: 1
    labels:
      app: same-set
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: same-set-95855d78b
      statefulset.kubernetes.io/pod-name: same-set-0
      version: v1
    name: same-set-0
    namespace: same-set
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: same-set
      uid: d3160484-2173-4cb0-b744-dbac7a00b724
    resourceVersion: "1398"
    uid: 6eb7aaa5-77ab-4872-9718-d1e8ec723539
  spec:
    containers:
    - envFrom:
      - secretRef:
          name: s
      image: images.example/app:1
      imagePullPolicy: IfNotPresent
      lifecycle:
        preStop:
          httpGet:
            path: /
            port: 80
            scheme: HTTP
      livenessProbe:
        failureThreshold: 3
        periodSeconds: 10
        successThreshold: 1
        tcpSocket:
          port: 53
        timeoutSeconds: 1
      name: main
      ports:
      - containerPort: 53
        protocol: UDP
      resources:
        requests:
          cpu: 250m
      securityContext:
        privileged: false
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: same-set-0
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: same-set
    terminationGracePeriodSeconds: 30
    tolerations:
    - key: k
      operator: Exists
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - hostPath:
        path: /x
        type: ""
      name: h
    - emptyDir: {}
      name: e
    - name: p
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3600
            path: t
        - downwardAPI:
            items:
            - path: c
              resourceFieldRef:
                containerName: main
                divisor: "0"
                resource: limits.cpu
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:58Z"
    generateName: stalled-reverts-59bc9ddf5c-
    generation: 1
    labels:
      app: stalled-reverts
      pod-template-hash: 59bc9ddf5c
      version: v2
    name: stalled-reverts-59bc9ddf5c-72dd4
    namespace: stalled-reverts
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-reverts-59bc9ddf5c
      uid: cd0f8747-29ec-4819-85af-4f220c550edb
    resourceVersion: "1615"
    uid: 80da7fb2-6889-4b38-a120-2e67867dbfcb
  spec:
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      pool: none
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:58Z"
      message: '0/5 nodes are available: 5 node(s) didn''t match Pod''s node affinity/selector.
        no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption
        is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:57Z"
    generateName: stalled-reverts-59bc9ddf5c-
    generation: 1
    labels:
      app: stalled-reverts
      pod-template-hash: 59bc9ddf5c
      version: v2
    name: stalled-reverts-59bc9ddf5c-vnhxm
    namespace: stalled-reverts
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-reverts-59bc9ddf5c
      uid: cd0f8747-29ec-4819-85af-4f220c550edb
    resourceVersion: "1569"
    uid: 039ef226-3491-42d9-899f-92256cddbd05
  spec:
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      pool: none
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:57Z"
      message: '0/5 nodes are available: 5 node(s) didn''t match Pod''s node affinity/selector.
        no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption
        is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: stalled-reverts-5bf45d6f67-
    generation: 1
    labels:
      app: stalled-reverts
      pod-template-hash: 5bf45d6f67
      version: v1
    name: stalled-reverts-5bf45d6f67-6rfcl
    namespace: stalled-reverts
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-reverts-5bf45d6f67
      uid: 37b871dd-41bb-4761-8753-b42bb0707b63
    resourceVersion: "1401"
    uid: 7cea20b8-7b28-4bf9-ba5a-ec24abb0fe78
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: stalled-reverts-5bf45d6f67-
    generation: 1
    labels:
      app: stalled-reverts
      pod-template-hash: 5bf45d6f67
      version: v1
    name: stalled-reverts-5bf45d6f67-ln7pb
    namespace: stalled-reverts
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-reverts-5bf45d6f67
      uid: 37b871dd-41bb-4761-8753-b42bb0707b63
    resourceVersion: "1404"
    uid: a42f5de1-92ff-41d1-99b1-c6b8f58330a5
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: stalled-reverts-5bf45d6f67-
    generation: 1
    labels:
      app: stalled-reverts
      pod-template-hash: 5bf45d6f67
      version: v1
    name: stalled-reverts-5bf45d6f67-vbrp7
    namespace: stalled-reverts
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-reverts-5bf45d6f67
      uid: 37b871dd-41bb-4761-8753-b42bb0707b63
    resourceVersion: "1407"
    uid: 2295c86d-b5c2-42a3-8c4f-5ed9764744d2
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:58Z"
    generateName: stalled-shrinks-67cb9c4784-
    generation: 1
    labels:
      app: stalled-shrinks
      pod-template-hash: 67cb9c4784
      version: v2
    name: stalled-shrinks-67cb9c4784-8rs78
    namespace: stalled-shrinks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-shrinks-67cb9c4784
      uid: 8684ffba-e635-498f-b0b9-71bc11cc53b6
    resourceVersion: "1606"
    uid: 5eb2fa01-659c-453b-9e31-e6fad1d35eee
  spec:
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      pool: none
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:58Z"
      message: '0/5 nodes are available: 5 node(s) didn''t match Pod''s node affinity/selector.
        no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption
        is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:57Z"
    generateName: stalled-shrinks-67cb9c4784-
    generation: 1
    labels:
      app: stalled-shrinks
      pod-template-hash: 67cb9c4784
      version: v2
    name: stalled-shrinks-67cb9c4784-c8fzd
    namespace: stalled-shrinks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-shrinks-67cb9c4784
      uid: 8684ffba-e635-498f-b0b9-71bc11cc53b6
    resourceVersion: "1547"
    uid: ace7f68e-ea1c-4e70-b75f-cae7624382dc
  spec:
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      pool: none
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:57Z"
      message: '0/5 nodes are available: 5 node(s) didn''t match Pod''s node affinity/selector.
        no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption
        is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:58Z"
    generateName: stalled-shrinks-67cb9c4784-
    generation: 1
    labels:
      app: stalled-shrinks
      pod-template-hash: 67cb9c4784
      version: v2
    name: stalled-shrinks-67cb9c4784-dn8sf
    namespace: stalled-shrinks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-shrinks-67cb9c4784
      uid: 8684ffba-e635-498f-b0b9-71bc11cc53b6
    resourceVersion: "1625"
    uid: c86dcd16-8a72-4fa1-916c-4d2eaacd8e8a
  spec:
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      pool: none
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:58Z"
      message: '0/5 nodes are available: 5 node(s) didn''t match Pod''s node affinity/selector.
        no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption
        is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:57Z"
    generateName: stalled-shrinks-67cb9c4784-
    generation: 1
    labels:
      app: stalled-shrinks
      pod-template-hash: 67cb9c4784
      version: v2
    name: stalled-shrinks-67cb9c4784-hg87g
    namespace: stalled-shrinks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-shrinks-67cb9c4784
      uid: 8684ffba-e635-498f-b0b9-71bc11cc53b6
    resourceVersion: "1544"
    uid: bdeb8d0f-bba3-41d4-a2c5-5c692d118368
  spec:
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      pool: none
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:57Z"
      message: '0/5 nodes are available: 5 node(s) didn''t match Pod''s node affinity/selector.
        no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption
        is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:57Z"
    generateName: stalled-shrinks-67cb9c4784-
    generation: 1
    labels:
      app: stalled-shrinks
      pod-template-hash: 67cb9c4784
      version: v2
    name: stalled-shrinks-67cb9c4784-rfvrp
    namespace: stalled-shrinks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-shrinks-67cb9c4784
      uid: 8684ffba-e635-498f-b0b9-71bc11cc53b6
    resourceVersion: "1561"
    uid: 58d78849-9bde-43e3-a363-96263e9a853e
  spec:
    containers:
    - image: images.example/app:2
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeSelector:
      pool: none
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:57Z"
      message: '0/5 nodes are available: 5 node(s) didn''t match Pod''s node affinity/selector.
        no new claims to deallocate, preemption: 0/5 nodes are available: 5 Preemption
        is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: stalled-shrinks-7ddff588fb-
    generation: 1
    labels:
      app: stalled-shrinks
      pod-template-hash: 7ddff588fb
      version: v1
    name: stalled-shrinks-7ddff588fb-4qqrd
    namespace: stalled-shrinks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-shrinks-7ddff588fb
      uid: 32b5abd8-b45e-4795-b442-c86b317d0d03
    resourceVersion: "1408"
    uid: 81249479-3b67-491d-a8c2-13b940a03707
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: stalled-shrinks-7ddff588fb-
    generation: 1
    labels:
      app: stalled-shrinks
      pod-template-hash: 7ddff588fb
      version: v1
    name: stalled-shrinks-7ddff588fb-6wzkf
    namespace: stalled-shrinks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-shrinks-7ddff588fb
      uid: 32b5abd8-b45e-4795-b442-c86b317d0d03
    resourceVersion: "1410"
    uid: 968b3f22-679c-4e5f-9906-4cf8dd648e2e
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: stalled-shrinks-7ddff588fb-
    generation: 1
    labels:
      app: stalled-shrinks
      pod-template-hash: 7ddff588fb
      version: v1
    name: stalled-shrinks-7ddff588fb-8c6cf
    namespace: stalled-shrinks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-shrinks-7ddff588fb
      uid: 32b5abd8-b45e-4795-b442-c86b317d0d03
    resourceVersion: "1414"
    uid: e91882b6-ce39-4e84-997e-c1fd4d61923c
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: stalled-shrinks-7ddff588fb-
    generation: 1
    labels:
      app: stalled-shrinks
      pod-template-hash: 7ddff588fb
      version: v1
    name: stalled-shrinks-7ddff588fb-bnmfz
    namespace: stalled-shrinks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-shrinks-7ddff588fb
      uid: 32b5abd8-b45e-4795-b442-c86b317d0d03
    resourceVersion: "1416"
    uid: 5658e699-8a55-4958-82ca-c204fecde83c
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: stalled-shrinks-7ddff588fb-
    generation: 1
    labels:
      app: stalled-shrinks
      pod-template-hash: 7ddff588fb
      version: v1
    name: stalled-shrinks-7ddff588fb-fc866
    namespace: stalled-shrinks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-shrinks-7ddff588fb
      uid: 32b5abd8-b45e-4795-b442-c86b317d0d03
    resourceVersion: "1422"
    uid: 1e0ff08c-00eb-4584-9648-0829c8fac709
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:42Z"
    generateName: stalled-shrinks-7ddff588fb-
    generation: 1
    labels:
      app: stalled-shrinks
      pod-template-hash: 7ddff588fb
      version: v1
    name: stalled-shrinks-7ddff588fb-mjd8l
    namespace: stalled-shrinks
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: stalled-shrinks-7ddff588fb
      uid: 32b5abd8-b45e-4795-b442-c86b317d0d03
    resourceVersion: "1427"
    uid: 49feea22-69ba-4ff9-bd7d-c13d87a55e57
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:43Z"
    generateName: to-recreate-545bbf5667-
    generation: 1
    labels:
      app: to-recreate
      pod-template-hash: 545bbf5667
      version: v1
    name: to-recreate-545bbf5667-9rltt
    namespace: to-recreate
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: to-recreate-545bbf5667
      uid: 495085d8-e6cd-4811-bd4d-1f6cfe70fa59
    resourceVersion: "1433"
    uid: a352332a-4e0c-4bba-8ba6-c9ef5a2fabf1
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:42:43Z"
    generateName: to-recreate-545bbf5667-
    generation: 1
    labels:
      app: to-recreate
      pod-template-hash: 545bbf5667
      version: v1
    name: to-recreate-545bbf5667-z9r5s
    namespace: to-recreate
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: to-recreate-545bbf5667
      uid: 495085d8-e6cd-4811-bd4d-1f6cfe70fa59
    resourceVersion: "1434"
    uid: 879dd055-1ef6-4d36-aad1-42d62377d7ae
  spec:
    containers:
    - image: images.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: big
    nodeSelector:
      pool: big
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:47Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:42:49Z"
      status: "True"
      type: Ready
    containerStatuses:
    - image: images.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-31T06:42:49Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:42:49Z"
kind: List
metadata:
  resourceVersion: ""
