# To hand a workload to this scheduler, put this in the spec of its pods:
#   schedulerName: second-scheduler
# or
#   schedulerName: batch-scheduler
apiVersion: v1
kind: ServiceAccount
metadata:
  name: second-scheduler
  namespace: kube-system
  labels:
    app.kubernetes.io/name: second-scheduler
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kube-system:second-scheduler-scheduler
  labels:
    app.kubernetes.io/name: second-scheduler
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:kube-scheduler
subjects:
  - kind: ServiceAccount
    name: second-scheduler
    namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kube-system:second-scheduler-volumes
  labels:
    app.kubernetes.io/name: second-scheduler
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:volume-scheduler
subjects:
  - kind: ServiceAccount
    name: second-scheduler
    namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: second-scheduler-authentication
  namespace: kube-system
  labels:
    app.kubernetes.io/name: second-scheduler
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: extension-apiserver-authentication-reader
subjects:
  - kind: ServiceAccount
    name: second-scheduler
    namespace: kube-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: second-scheduler-lease
  namespace: kube-system
  labels:
    app.kubernetes.io/name: second-scheduler
rules:
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    resourceNames:
      - second-scheduler
    verbs:
      - get
      - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: second-scheduler-lease
  namespace: kube-system
  labels:
    app.kubernetes.io/name: second-scheduler
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: second-scheduler-lease
subjects:
  - kind: ServiceAccount
    name: second-scheduler
    namespace: kube-system
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: second-scheduler-config
  namespace: kube-system
  labels:
    app.kubernetes.io/name: second-scheduler
data:
  config.yaml: |
    apiVersion: kubescheduler.config.k8s.io/v1
    kind: KubeSchedulerConfiguration
    leaderElection:
      leaderElect: true
      resourceName: second-scheduler
      resourceNamespace: kube-system
    profiles:
      - schedulerName: second-scheduler
        pluginConfig:
          - name: PodTopologySpread
            args:
              defaultingType: List
              defaultConstraints:
                - maxSkew: 2
                  topologyKey: topology.kubernetes.io/zone
                  whenUnsatisfiable: DoNotSchedule
                - maxSkew: 1
                  topologyKey: kubernetes.io/hostname
                  whenUnsatisfiable: ScheduleAnyway
      - schedulerName: batch-scheduler
        plugins:
          multiPoint:
            disabled:
              - name: NodeResourcesBalancedAllocation
        pluginConfig:
          - name: NodeResourcesFit
            args:
              scoringStrategy:
                type: MostAllocated
                resources:
                  - name: cpu
                    weight: 3
                  - name: memory
                    weight: 1
                  - name: ephemeral-storage
                    weight: 2
          - name: PodTopologySpread
            args:
              defaultingType: List
          - name: VolumeBinding
            args:
              bindTimeoutSeconds: 300
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: second-scheduler
  namespace: kube-system
  labels:
    app.kubernetes.io/name: second-scheduler
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: second-scheduler
  template:
    metadata:
      labels:
        app.kubernetes.io/name: second-scheduler
      annotations:
        checksum/config: ddc836371ea1c321
    spec:
      serviceAccountName: second-scheduler
      containers:
        - name: kube-scheduler
          image: registry.k8s.io/kube-scheduler:v1.34.3
          command:
            - kube-scheduler
            - --config=/etc/kube-scheduler/config.yaml
          livenessProbe:
            httpGet:
              path: /livez
              port: 10259
              scheme: HTTPS
            initialDelaySeconds: 10
          readinessProbe:
            httpGet:
              path: /readyz
              port: 10259
              scheme: HTTPS
            initialDelaySeconds: 10
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            runAsUser: 65534
            capabilities:
              drop:
                - ALL
            seccompProfile:
              type: RuntimeDefault
          volumeMounts:
            - name: config
              mountPath: /etc/kube-scheduler
              readOnly: true
      volumes:
        - name: config
          configMap:
            name: second-scheduler-config
