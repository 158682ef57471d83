apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-31T06:40:02Z"
    labels:
      kubernetes.io/hostname: first
      pool: first
    name: first
    resourceVersion: "3299"
    uid: c0c3dd3e-576e-4847-8b6a-84efbab2a0b8
  spec: {}
  status:
    allocatable:
      cpu: 9500m
      memory: 64Gi
      pods: "110"
    capacity:
      cpu: 9500m
      memory: 64Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T06:45:10Z"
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
    creationTimestamp: "2026-12-31T06:40:02Z"
    labels:
      kubernetes.io/hostname: second
      pool: second
    name: second
    resourceVersion: "3300"
    uid: 1bd5eba4-c982-4b8a-99bd-bb14d3297348
  spec: {}
  status:
    allocatable:
      cpu: 9500m
      memory: 64Gi
      pods: "110"
    capacity:
      cpu: 9500m
      memory: 64Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T06:45:10Z"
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
    creationTimestamp: "2026-12-31T06:40:08Z"
    labels:
      kubernetes.io/hostname: spare-1
      pool: first
    name: spare-1
    resourceVersion: "3301"
    uid: 82ad1490-8779-4fb2-ab7a-9f5e2a5b0eab
  spec: {}
  status:
    allocatable:
      cpu: 9500m
      memory: 64Gi
      pods: "110"
    capacity:
      cpu: 9500m
      memory: 64Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T06:45:10Z"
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
    creationTimestamp: "2026-12-31T06:40:08Z"
    labels:
      kubernetes.io/hostname: spare-2
      pool: second
    name: spare-2
    resourceVersion: "3302"
    uid: 7166f144-8789-4963-bde7-b3e426fbf814
  spec: {}
  status:
    allocatable:
      cpu: 9500m
      memory: 64Gi
      pods: "110"
    capacity:
      cpu: 9500m
      memory: 64Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T06:45:10Z"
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
    creationTimestamp: "2026-12-31T06:40:08Z"
    labels:
      kubernetes.io/hostname: spare-3
      pool: third
    name: spare-3
    resourceVersion: "3303"
    uid: 8331547e-79ba-408e-b21f-2149f76c78d0
  spec: {}
  status:
    allocatable:
      cpu: 9500m
      memory: 64Gi
      pods: "110"
    capacity:
      cpu: 9500m
      memory: 64Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T06:45:10Z"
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
    creationTimestamp: "2026-12-31T06:40:02Z"
    labels:
      kubernetes.io/hostname: third
      pool: third
    name: third
    resourceVersion: "3304"
    uid: cf615446-f060-478d-9699-c1ba949c7009
  spec: {}
  status:
    allocatable:
      cpu: 9500m
      memory: 64Gi
      pods: "110"
    capacity:
      cpu: 9500m
      memory: 64Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-31T06:45:10Z"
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
    creationTimestamp: "2026-12-31T06:37:58Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: ca0dd380-d41d-4621-8a88-3882755c266b
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-31T06:37:58Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: 86dce933-9683-4ebe-93b9-a457d7df0370
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"half","namespace":"half"},"spec":{"minAvailable":"50%","selector":{"matchLabels":{"app":"half"}}}}
    creationTimestamp: "2026-12-31T06:40:03Z"
    generation: 1
    name: half
    namespace: half
    resourceVersion: "3261"
    uid: 1379972f-8ccd-488e-ab6e-4be249f2394b
  spec:
    minAvailable: 50%
    selector:
      matchLabels:
        app: half
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T06:40:04Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"ordered","namespace":"ordered"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"ordered"}}}}
    creationTimestamp: "2026-12-31T06:40:02Z"
    generation: 1
    name: ordered
    namespace: ordered
    resourceVersion: "3290"
    uid: c2b6b92c-27e8-4d04-9c72-04d7efd8de65
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: ordered
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T06:40:05Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"second","namespace":"two-budgets"},"spec":{"minAvailable":0,"selector":{"matchLabels":{"app":"two-budgets"}}}}
    creationTimestamp: "2026-12-31T06:40:02Z"
    generation: 1
    name: second
    namespace: two-budgets
    resourceVersion: "3178"
    uid: 9944c7c1-c04d-44d3-9700-a61527580d19
  spec:
    minAvailable: 0
    selector:
      matchLabels:
        app: two-budgets
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T06:40:02Z"
      message: ""
      observedGeneration: 1
      reason: InsufficientPods
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 0
    desiredHealthy: 0
    disruptionsAllowed: 0
    expectedPods: 1
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"two-budgets","namespace":"two-budgets"},"spec":{"maxUnavailable":1,"selector":{"matchLabels":{"app":"two-budgets"}}}}
    creationTimestamp: "2026-12-31T06:40:02Z"
    generation: 1
    name: two-budgets
    namespace: two-budgets
    resourceVersion: "3274"
    uid: 0dc08013-5dc7-412d-b7a3-365577bee361
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: two-budgets
  status:
    conditions:
    - lastTransitionTime: "2026-12-31T06:40:05Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 1
    desiredHealthy: 0
    disruptionsAllowed: 1
    expectedPods: 1
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"finalizer","namespace":"finalizer"},"spec":{"selector":{"matchLabels":{"app":"finalizer"}},"template":{"metadata":{"finalizers":["a.example/keep"],"labels":{"app":"finalizer","version":"v1"}},"spec":{"containers":[{"image":"images.example/app:1","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"second"}}}}}
    creationTimestamp: "2026-12-31T06:40:03Z"
    generation: 1
    name: finalizer
    namespace: finalizer
    resourceVersion: "3252"
    uid: 386aaed8-8683-4c45-bd32-880565e1b437
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: finalizer
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        finalizers:
        - a.example/keep
        labels:
          app: finalizer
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
          pool: second
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-31T06:40:04Z"
      lastUpdateTime: "2026-12-31T06:40:04Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T06:40:03Z"
      lastUpdateTime: "2026-12-31T06:40:04Z"
      message: ReplicaSet "finalizer-89f5d9976" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"half","namespace":"half"},"spec":{"replicas":3,"selector":{"matchLabels":{"app":"half"}},"template":{"metadata":{"labels":{"app":"half","version":"v1"}},"spec":{"containers":[{"image":"images.example/app:1","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"kubernetes.io/hostname":"second"}}}}}
    creationTimestamp: "2026-12-31T06:40:03Z"
    generation: 1
    name: half
    namespace: half
    resourceVersion: "3279"
    uid: 1c06809f-4899-43df-a634-074c8320d74d
  spec:
    progressDeadlineSeconds: 600
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: half
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: half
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
          kubernetes.io/hostname: second
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    conditions:
    - lastTransitionTime: "2026-12-31T06:40:05Z"
      lastUpdateTime: "2026-12-31T06:40:05Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T06:40:03Z"
      lastUpdateTime: "2026-12-31T06:40:05Z"
      message: ReplicaSet "half-646bc8cc5" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updatedReplicas: 3
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"two-budgets","namespace":"two-budgets"},"spec":{"selector":{"matchLabels":{"app":"two-budgets"}},"template":{"metadata":{"labels":{"app":"two-budgets","version":"v1"}},"spec":{"containers":[{"image":"images.example/app:1","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"first"}}}}}
    creationTimestamp: "2026-12-31T06:40:02Z"
    generation: 1
    name: two-budgets
    namespace: two-budgets
    resourceVersion: "3277"
    uid: f9d93ec0-46a1-470d-9a48-620bf4e3c2f2
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: two-budgets
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: two-budgets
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
          pool: first
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-31T06:40:05Z"
      lastUpdateTime: "2026-12-31T06:40:05Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T06:40:02Z"
      lastUpdateTime: "2026-12-31T06:40:05Z"
      message: ReplicaSet "two-budgets-6c65f8fdc5" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"unreached","namespace":"unreached"},"spec":{"selector":{"matchLabels":{"app":"unreached"}},"template":{"metadata":{"labels":{"app":"unreached","version":"v1"}},"spec":{"containers":[{"image":"images.example/app:1","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"third"}}}}}
    creationTimestamp: "2026-12-31T06:40:03Z"
    generation: 1
    name: unreached
    namespace: unreached
    resourceVersion: "3278"
    uid: 65ea14d0-c645-423f-b54e-3941fcd1bf35
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: unreached
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: unreached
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
          pool: third
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-31T06:40:05Z"
      lastUpdateTime: "2026-12-31T06:40:05Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-31T06:40:03Z"
      lastUpdateTime: "2026-12-31T06:40:05Z"
      message: ReplicaSet "unreached-55f9dc9d88" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T06:40:03Z"
    generation: 1
    labels:
      app: finalizer
      pod-template-hash: 89f5d9976
      version: v1
    name: finalizer-89f5d9976
    namespace: finalizer
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: finalizer
      uid: 386aaed8-8683-4c45-bd32-880565e1b437
    resourceVersion: "3249"
    uid: 5887bfc8-4baf-45b8-8aa6-8015c4b828fd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: finalizer
        pod-template-hash: 89f5d9976
    template:
      metadata:
        finalizers:
        - a.example/keep
        labels:
          app: finalizer
          pod-template-hash: 89f5d9976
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
          pool: second
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "3"
      deployment.kubernetes.io/max-replicas: "4"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T06:40:03Z"
    generation: 1
    labels:
      app: half
      pod-template-hash: 646bc8cc5
      version: v1
    name: half-646bc8cc5
    namespace: half
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: half
      uid: 1c06809f-4899-43df-a634-074c8320d74d
    resourceVersion: "3275"
    uid: 8e5e84cc-0ab3-46e9-acb4-47d37261e006
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: half
        pod-template-hash: 646bc8cc5
    template:
      metadata:
        labels:
          app: half
          pod-template-hash: 646bc8cc5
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
          kubernetes.io/hostname: second
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 3
    fullyLabeledReplicas: 3
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T06:40:02Z"
    generation: 1
    labels:
      app: two-budgets
      pod-template-hash: 6c65f8fdc5
      version: v1
    name: two-budgets-6c65f8fdc5
    namespace: two-budgets
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: two-budgets
      uid: f9d93ec0-46a1-470d-9a48-620bf4e3c2f2
    resourceVersion: "3270"
    uid: b707fac0-a6d7-4234-9483-a3d205ee3304
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: two-budgets
        pod-template-hash: 6c65f8fdc5
    template:
      metadata:
        labels:
          app: two-budgets
          pod-template-hash: 6c65f8fdc5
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
          pool: first
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-31T06:40:03Z"
    generation: 1
    labels:
      app: unreached
      pod-template-hash: 55f9dc9d88
      version: v1
    name: unreached-55f9dc9d88
    namespace: unreached
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: unreached
      uid: 65ea14d0-c645-423f-b54e-3941fcd1bf35
    resourceVersion: "3272"
    uid: 2924b930-e5c0-44ef-9324-535b7a37ab69
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: unreached
        pod-template-hash: 55f9dc9d88
    template:
      metadata:
        labels:
          app: unreached
          pod-template-hash: 55f9dc9d88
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
          pool: third
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{},"name":"ordered","namespace":"ordered"},"spec":{"replicas":3,"selector":{"matchLabels":{"app":"ordered"}},"serviceName":"ordered","template":{"metadata":{"labels":{"app":"ordered","version":"v1"}},"spec":{"containers":[{"image":"images.example/app:1","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"first"}}}}}
    creationTimestamp: "2026-12-31T06:40:02Z"
    generation: 1
    name: ordered
    namespace: ordered
    resourceVersion: "3289"
    uid: 690a0952-a6d7-41a2-9626-de314dc3a855
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: ordered
    serviceName: ordered
    template:
      metadata:
        labels:
          app: ordered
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
          pool: first
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
  status:
    availableReplicas: 3
    collisionCount: 0
    currentReplicas: 3
    currentRevision: ordered-fc65c5785
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updateRevision: ordered-fc65c5785
    updatedReplicas: 3
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"batch/v1","kind":"Job","metadata":{"annotations":{},"name":"job","namespace":"job"},"spec":{"template":{"metadata":{"labels":{"app":"job","version":"v1"}},"spec":{"containers":[{"image":"images.example/app:1","name":"main","resources":{"requests":{"cpu":"1"}}}],"nodeSelector":{"pool":"first"},"restartPolicy":"Never"}}}}
    creationTimestamp: "2026-12-31T06:40:02Z"
    generation: 1
    labels:
      app: job
      batch.kubernetes.io/controller-uid: 6e6c6485-f628-49be-99bf-b45643524b6b
      batch.kubernetes.io/job-name: job
      controller-uid: 6e6c6485-f628-49be-99bf-b45643524b6b
      job-name: job
      version: v1
    name: job
    namespace: job
    resourceVersion: "3291"
    uid: 6e6c6485-f628-49be-99bf-b45643524b6b
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 6e6c6485-f628-49be-99bf-b45643524b6b
    suspend: false
    template:
      metadata:
        labels:
          app: job
          batch.kubernetes.io/controller-uid: 6e6c6485-f628-49be-99bf-b45643524b6b
          batch.kubernetes.io/job-name: job
          controller-uid: 6e6c6485-f628-49be-99bf-b45643524b6b
          job-name: job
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
          pool: first
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    active: 1
    ready: 1
    startTime: "2026-12-31T06:40:02Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:40:03Z"
    finalizers:
    - a.example/keep
    generateName: finalizer-89f5d9976-
    generation: 1
    labels:
      app: finalizer
      pod-template-hash: 89f5d9976
      version: v1
    name: finalizer-89f5d9976-rfsgt
    namespace: finalizer
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: finalizer-89f5d9976
      uid: 5887bfc8-4baf-45b8-8aa6-8015c4b828fd
    resourceVersion: "3248"
    uid: fe88c4f2-a64f-4544-b361-3fa49a9e3b01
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
    nodeName: second
    nodeSelector:
      pool: second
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
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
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
          startedAt: "2026-12-31T06:40:04Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:40:04Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:40:03Z"
    generateName: half-646bc8cc5-
    generation: 1
    labels:
      app: half
      pod-template-hash: 646bc8cc5
      version: v1
    name: half-646bc8cc5-8ffx2
    namespace: half
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: half-646bc8cc5
      uid: 8e5e84cc-0ab3-46e9-acb4-47d37261e006
    resourceVersion: "3250"
    uid: b25af63b-7ba0-4594-b908-cf79c55661f7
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
    nodeName: second
    nodeSelector:
      kubernetes.io/hostname: second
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
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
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
          startedAt: "2026-12-31T06:40:04Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:40:04Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:40:03Z"
    generateName: half-646bc8cc5-
    generation: 1
    labels:
      app: half
      pod-template-hash: 646bc8cc5
      version: v1
    name: half-646bc8cc5-dc6mt
    namespace: half
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: half-646bc8cc5
      uid: 8e5e84cc-0ab3-46e9-acb4-47d37261e006
    resourceVersion: "3251"
    uid: bbb06427-11d0-4490-b6ff-0d787c589581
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
    nodeName: second
    nodeSelector:
      kubernetes.io/hostname: second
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
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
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
          startedAt: "2026-12-31T06:40:04Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:40:04Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:40:03Z"
    generateName: half-646bc8cc5-
    generation: 1
    labels:
      app: half
      pod-template-hash: 646bc8cc5
      version: v1
    name: half-646bc8cc5-sr5cw
    namespace: half
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: half-646bc8cc5
      uid: 8e5e84cc-0ab3-46e9-acb4-47d37261e006
    resourceVersion: "3255"
    uid: 16effd62-44bd-4e42-b7df-d3a71232ec0d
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
    nodeName: second
    nodeSelector:
      kubernetes.io/hostname: second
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
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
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
          startedAt: "2026-12-31T06:40:04Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:40:04Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:40:02Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: job-
    generation: 1
    labels:
      app: job
      batch.kubernetes.io/controller-uid: 6e6c6485-f628-49be-99bf-b45643524b6b
      batch.kubernetes.io/job-name: job
      controller-uid: 6e6c6485-f628-49be-99bf-b45643524b6b
      job-name: job
      version: v1
    name: job-56tsn
    namespace: job
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: job
      uid: 6e6c6485-f628-49be-99bf-b45643524b6b
    resourceVersion: "3256"
    uid: 3d6c3d84-b846-4ae9-8923-d13a5df60bd9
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
    nodeName: first
    nodeSelector:
      pool: first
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
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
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
          startedAt: "2026-12-31T06:40:04Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:40:04Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:40:02Z"
    generateName: ordered-
    generation: 1
    labels:
      app: ordered
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: ordered-fc65c5785
      statefulset.kubernetes.io/pod-name: ordered-0
      version: v1
    name: ordered-0
    namespace: ordered
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: ordered
      uid: 690a0952-a6d7-41a2-9626-de314dc3a855
    resourceVersion: "3260"
    uid: 03b7702b-6441-4450-8c7a-3c0a59d1651f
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
    hostname: ordered-0
    nodeName: first
    nodeSelector:
      pool: first
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: ordered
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
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:04Z"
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
          startedAt: "2026-12-31T06:40:04Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:40:04Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:40:05Z"
    generateName: ordered-
    generation: 1
    labels:
      app: ordered
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: ordered-fc65c5785
      statefulset.kubernetes.io/pod-name: ordered-1
      version: v1
    name: ordered-1
    namespace: ordered
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: ordered
      uid: 690a0952-a6d7-41a2-9626-de314dc3a855
    resourceVersion: "3280"
    uid: 3633c39f-13ad-4d0c-b0c6-4968a250b8fc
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
    hostname: ordered-1
    nodeName: first
    nodeSelector:
      pool: first
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: ordered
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
      lastTransitionTime: "2026-12-31T06:40:05Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:05Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:05Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:05Z"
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
          startedAt: "2026-12-31T06:40:05Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:40:05Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:40:05Z"
    generateName: ordered-
    generation: 1
    labels:
      app: ordered
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: ordered-fc65c5785
      statefulset.kubernetes.io/pod-name: ordered-2
      version: v1
    name: ordered-2
    namespace: ordered
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: ordered
      uid: 690a0952-a6d7-41a2-9626-de314dc3a855
    resourceVersion: "3288"
    uid: 29a91889-0888-4b1c-94f1-5adc92e104e8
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
    hostname: ordered-2
    nodeName: first
    nodeSelector:
      pool: first
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    subdomain: ordered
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
      lastTransitionTime: "2026-12-31T06:40:05Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:05Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:05Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:05Z"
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
          startedAt: "2026-12-31T06:40:05Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:40:05Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:40:02Z"
    generateName: two-budgets-6c65f8fdc5-
    generation: 1
    labels:
      app: two-budgets
      pod-template-hash: 6c65f8fdc5
      version: v1
    name: two-budgets-6c65f8fdc5-xffds
    namespace: two-budgets
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: two-budgets-6c65f8fdc5
      uid: b707fac0-a6d7-4234-9483-a3d205ee3304
    resourceVersion: "3266"
    uid: 2eb6c2b4-7654-4750-bc41-eb6a071bd88a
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
    nodeName: first
    nodeSelector:
      pool: first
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
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:05Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:05Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:05Z"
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
          startedAt: "2026-12-31T06:40:05Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:40:05Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-31T06:40:03Z"
    generateName: unreached-55f9dc9d88-
    generation: 1
    labels:
      app: unreached
      pod-template-hash: 55f9dc9d88
      version: v1
    name: unreached-55f9dc9d88-2twg7
    namespace: unreached
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: unreached-55f9dc9d88
      uid: 2924b930-e5c0-44ef-9324-535b7a37ab69
    resourceVersion: "3268"
    uid: de9d18a8-79d9-436c-b918-27075f035af1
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
    nodeName: third
    nodeSelector:
      pool: third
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
      lastTransitionTime: "2026-12-31T06:40:04Z"
      status: "True"
      type: PodScheduled
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:05Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:05Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-31T06:40:05Z"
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
          startedAt: "2026-12-31T06:40:05Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-31T06:40:05Z"
kind: List
metadata:
  resourceVersion: ""
