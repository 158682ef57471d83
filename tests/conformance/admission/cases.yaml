# Objects to create in this order. ../record-admission writes what the API server makes of each to expected.json.
apiVersion: v1
kind: List
items:
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: usual}, value: 7, globalDefault: true}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: polite}, value: 90, preemptionPolicy: Never}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: too-high}, value: 1000000001}
- {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: system-mine}, value: 1}
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: no-handler}}
- {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: plain}, handler: h}
- apiVersion: node.k8s.io/v1
  kind: RuntimeClass
  metadata: {name: vm}
  handler: h
  overhead: {podFixed: {cpu: 250m, memory: 120Mi}}
  scheduling:
    nodeSelector: {vm: "true"}
    tolerations: [{key: vm, operator: Exists}, {key: a, value: b, effect: NoSchedule}]
- {apiVersion: v1, kind: Namespace, metadata: {name: Upper}}
- {apiVersion: v1, kind: Namespace, metadata: {name: defaults}}
- {apiVersion: v1, kind: Namespace, metadata: {name: bounds}}
- {apiVersion: v1, kind: Namespace, metadata: {name: whole}}
- {apiVersion: v1, kind: Namespace, metadata: {name: gpus}}
- apiVersion: v1
  kind: LimitRange
  metadata: {name: r, namespace: defaults}
  spec: {limits: [{type: Container, default: {cpu: 500m}, defaultRequest: {memory: 64Mi}}]}
- apiVersion: v1
  kind: LimitRange
  metadata: {name: r, namespace: bounds}
  spec: {limits: [{type: Container, min: {cpu: 100m, memory: 8Mi}, max: {cpu: 2}, maxLimitRequestRatio: {cpu: 4}}]}
- apiVersion: v1
  kind: LimitRange
  metadata: {name: r, namespace: whole}
  spec: {limits: [{type: Pod, min: {cpu: 200m}, max: {cpu: 2}}]}
- apiVersion: v1
  kind: LimitRange
  metadata: {name: r, namespace: gpus}
  spec: {limits: [{type: Container, default: {nvidia.com/gpu: 0, cpu: 1}}]}
- {apiVersion: v1, kind: LimitRange, metadata: {name: upside-down}, spec: {limits: [{type: Container, min: {cpu: 2}, max: {cpu: 1}}]}}
- {apiVersion: v1, kind: LimitRange, metadata: {name: pod-default}, spec: {limits: [{type: Pod, default: {cpu: 2}}]}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: both}, spec: {minAvailable: 1, maxUnavailable: 1}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: quoted}, spec: {minAvailable: "1"}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: Percent}, spec: {minAvailable: 100%}}
- {apiVersion: v1, kind: Node, metadata: {name: twin-taints}, spec: {taints: [{key: a, effect: NoSchedule}, {key: a, value: b, effect: NoSchedule}]}}
- {apiVersion: v1, kind: Node, metadata: {name: no-effect}, spec: {taints: [{key: a}]}}
- {apiVersion: v1, kind: Node, metadata: {name: half-a-pod}, status: {capacity: {pods: 1.5}}}
- {apiVersion: v1, kind: Node, metadata: {name: odd-resource}, status: {capacity: {gpu: 500m}}}
- {apiVersion: v1, kind: Node, metadata: {name: odd-condition}, status: {conditions: [{type: Ready, status: "true"}]}}
- &pod
  apiVersion: v1
  kind: Pod
  metadata: {name: bare}
  spec:
    containers: [{name: c, image: i}]
- <<: *pod
  metadata: {name: requests-from-limits}
  spec:
    containers: [{name: c, image: i, resources: {limits: {cpu: 1, memory: 1Gi, nvidia.com/gpu: 2}, requests: {cpu: 0}}}]
    initContainers: [{name: s, image: i, restartPolicy: Always, resources: {limits: {cpu: 3}}}]
- <<: *pod
  metadata: {name: rounded}
  spec:
    containers: [{name: c, image: i, resources: {requests: {cpu: 0.00001, memory: 0.1Ki, ephemeral-storage: 1e3}}}]
- <<: *pod
  metadata: {name: odd-quantities}
  spec:
    containers: [{name: c, image: i, resources: {requests: {cpu: " 1 ", memory: Mi, ephemeral-storage: +.5E+3}}}]
- <<: *pod
  metadata: {name: null-quantity}
  spec:
    containers: [{name: c, image: i, resources: {requests: {cpu: null}, limits: {cpu: 1}}}]
- <<: *pod
  metadata: {name: empty-quantity}
  spec:
    containers: [{name: c, image: i, resources: {requests: {cpu: ""}}}]
- <<: *pod
  metadata: {name: negative}
  spec:
    containers: [{name: c, image: i, resources: {requests: {cpu: -1}}}]
- <<: *pod
  metadata: {name: request-above-limit}
  spec:
    containers: [{name: c, image: i, resources: {requests: {cpu: 2}, limits: {cpu: 1}}}]
- <<: *pod
  metadata: {name: gpu-without-limit}
  spec:
    containers: [{name: c, image: i, resources: {requests: {nvidia.com/gpu: 1}}}]
- <<: *pod
  metadata: {name: gpu-below-limit}
  spec:
    containers: [{name: c, image: i, resources: {requests: {nvidia.com/gpu: 1}, limits: {nvidia.com/gpu: 2}}}]
- <<: *pod
  metadata: {name: gpu-without-domain}
  spec:
    containers: [{name: c, image: i, resources: {limits: {gpu: 1}}}]
- <<: *pod
  metadata: {name: native-domain}
  spec:
    containers: [{name: c, image: i, resources: {requests: {kubernetes.io/batch: 500m}}}]
- <<: *pod
  metadata: {name: pages-alone}
  spec:
    containers: [{name: c, image: i, resources: {limits: {hugepages-2Mi: 4Mi}}}]
- <<: *pod
  metadata: {name: pages-uneven}
  spec:
    containers: [{name: c, image: i, resources: {limits: {hugepages-2Mi: 3Mi, cpu: 1}}}]
- <<: *pod
  metadata: {name: pod-limits}
  spec:
    containers: [{name: c, image: i, resources: {requests: {cpu: 300m}}}]
    resources: {limits: {cpu: 2, memory: 1Gi}}
    initContainers: [{name: s, image: i, restartPolicy: Always, resources: {requests: {cpu: 100m}}}, {name: t, image: i, resources: {requests: {cpu: 1}}}]
- <<: *pod
  metadata: {name: pod-requests}
  spec:
    containers: [{name: c, image: i, resources: {limits: {memory: 1Gi}}}]
    resources: {requests: {cpu: 2}}
- <<: *pod
  metadata: {name: pod-pages}
  spec:
    containers: [{name: c, image: i, resources: {limits: {memory: 1Gi, hugepages-2Mi: 4Mi}}}]
    resources: {requests: {cpu: 2}}
- <<: *pod
  metadata: {name: pod-below-containers}
  spec:
    containers: [{name: c, image: i, resources: {requests: {cpu: 2}}}]
    resources: {requests: {cpu: 1}}
- <<: *pod
  metadata: {name: pod-limit-below-containers}
  spec:
    containers: [{name: c, image: i, resources: {requests: {cpu: 2}}}]
    resources: {limits: {cpu: 1}}
- <<: *pod
  metadata: {name: container-limit-above-pod}
  spec:
    containers: [{name: c, image: i, resources: {requests: {cpu: 1}, limits: {cpu: 3}}}]
    resources: {limits: {cpu: 2}}
- <<: *pod
  metadata: {name: pod-gpu}
  spec:
    containers: [{name: c, image: i}]
    resources: {limits: {nvidia.com/gpu: 1}}
- <<: *pod
  metadata: {name: host-network}
  spec:
    containers: [{name: c, image: i, ports: [{containerPort: 80}, {containerPort: 53, protocol: UDP}]}]
    hostNetwork: true
- <<: *pod
  metadata: {name: host-network-other-port}
  spec:
    containers: [{name: c, image: i, ports: [{containerPort: 80, hostPort: 81}]}]
    hostNetwork: true
- <<: *pod
  metadata: {name: host-network-twice}
  spec:
    containers: [{name: c, image: i, ports: [{containerPort: 80}]}, {name: d, image: i, ports: [{containerPort: 80}]}]
    hostNetwork: true
- <<: *pod
  metadata: {name: host-port-twice}
  spec:
    containers: [{name: c, image: i, ports: [{containerPort: 1, hostPort: 80}, {containerPort: 2, hostPort: 80}]}]
- <<: *pod
  metadata: {name: no-image}
  spec:
    containers: [{name: c}]
- <<: *pod
  metadata: {name: twin-containers}
  spec:
    containers: [{name: c, image: i}]
    initContainers: [{name: c, image: i}]
- <<: *pod
  metadata: {name: mount-without-volume}
  spec:
    containers: [{name: c, image: i, volumeMounts: [{name: v, mountPath: /v}]}]
- <<: *pod
  metadata: {name: undeclared-claim}
  spec:
    containers: [{name: c, image: i, resources: {claims: [{name: g}]}}]
- <<: *pod
  metadata: {name: twin-claims}
  spec:
    containers: [{name: c, image: i}]
    resourceClaims: [{name: g, resourceClaimName: a}, {name: g, resourceClaimName: b}]
- <<: *pod
  metadata: {name: range-defaults, namespace: defaults}
  spec:
    containers: [{name: c, image: i}]
    initContainers: [{name: s, image: i}]
- <<: *pod
  metadata: {name: range-own-limit, namespace: defaults}
  spec:
    containers: [{name: c, image: i, resources: {limits: {memory: 1Gi}}}]
- <<: *pod
  metadata: {name: range-limit-below-request, namespace: defaults}
  spec:
    containers: [{name: c, image: i, resources: {requests: {cpu: 1}}}]
- <<: *pod
  metadata: {name: range-request-above-limit, namespace: defaults}
  spec:
    containers: [{name: c, image: i, resources: {limits: {cpu: 1}}}]
    resources: {limits: {memory: 32Mi}}
- <<: *pod
  metadata: {name: range-with-pod-limit, namespace: defaults}
  spec:
    containers: [{name: c, image: i}]
    resources: {limits: {cpu: 2}}
- <<: *pod
  metadata: {name: range-with-pod-request, namespace: defaults}
  spec:
    containers: [{name: c, image: i}]
    resources: {requests: {cpu: 100m}}
- <<: *pod
  metadata: {name: range-pages, namespace: defaults}
  spec:
    containers: [{name: c, image: i, resources: {limits: {hugepages-2Mi: 4Mi}}}]
- <<: *pod
  metadata: {name: range-gpus, namespace: gpus}
  spec:
    containers: [{name: c, image: i}]
- <<: *pod
  metadata: {name: bounds-defaults, namespace: bounds}
  spec:
    containers: [{name: c, image: i}]
- <<: *pod
  metadata: {name: bounds-low, namespace: bounds}
  spec:
    containers: [{name: c, image: i, resources: {limits: {cpu: 50m}}}]
- <<: *pod
  metadata: {name: bounds-high, namespace: bounds}
  spec:
    containers: [{name: c, image: i, resources: {limits: {cpu: 3}}}]
- <<: *pod
  metadata: {name: bounds-ratio-reached, namespace: bounds}
  spec:
    containers: [{name: c, image: i, resources: {requests: {cpu: 500m}}}]
- <<: *pod
  metadata: {name: bounds-ratio-passed, namespace: bounds}
  spec:
    containers: [{name: c, image: i, resources: {requests: {cpu: 499m}}}]
- <<: *pod
  metadata: {name: whole-unset, namespace: whole}
  spec:
    containers: [{name: c, image: i}]
- <<: *pod
  metadata: {name: whole-within, namespace: whole}
  spec:
    containers: [{name: c, image: i, resources: {limits: {cpu: 1}}}]
    initContainers: [{name: s, image: i, resources: {limits: {cpu: 2}}}]
- <<: *pod
  metadata: {name: whole-with-sidecar, namespace: whole}
  spec:
    containers: [{name: c, image: i, resources: {limits: {cpu: 1}}}]
    initContainers: [{name: s, image: i, restartPolicy: Always, resources: {limits: {cpu: 2}}}]
- <<: *pod
  metadata: {name: whole-pod-level, namespace: whole}
  spec:
    containers: [{name: c, image: i}]
    resources: {limits: {cpu: 1}}
- <<: *pod
  metadata: {name: whole-without-overhead, namespace: whole}
  spec:
    containers: [{name: c, image: i, resources: {limits: {cpu: 2}}}]
    runtimeClassName: vm
- <<: *pod
  metadata: {name: class}
  spec:
    containers: [{name: c, image: i}]
    priorityClassName: polite
- <<: *pod
  metadata: {name: system-class}
  spec:
    containers: [{name: c, image: i}]
    priorityClassName: system-node-critical
- <<: *pod
  metadata: {name: missing-class}
  spec:
    containers: [{name: c, image: i}]
    priorityClassName: none
- <<: *pod
  metadata: {name: own-priority}
  spec:
    containers: [{name: c, image: i}]
    priority: 100
- <<: *pod
  metadata: {name: matching-priority}
  spec:
    containers: [{name: c, image: i}]
    priority: 7
- <<: *pod
  metadata: {name: own-policy}
  spec:
    containers: [{name: c, image: i}]
    preemptionPolicy: Never
- <<: *pod
  metadata: {name: runtime}
  spec:
    containers: [{name: c, image: i}]
    runtimeClassName: vm
    nodeSelector: {a: b}
    tolerations: [{key: vm, value: x}, {key: a, operator: Exists}]
- <<: *pod
  metadata: {name: runtime-conflict}
  spec:
    containers: [{name: c, image: i}]
    runtimeClassName: vm
    nodeSelector: {vm: "false"}
- <<: *pod
  metadata: {name: runtime-missing}
  spec:
    containers: [{name: c, image: i}]
    runtimeClassName: none
- <<: *pod
  metadata: {name: own-overhead}
  spec:
    containers: [{name: c, image: i}]
    overhead: {cpu: 1}
- <<: *pod
  metadata: {name: overhead-not-in-class}
  spec:
    containers: [{name: c, image: i}]
    runtimeClassName: plain
    overhead: {cpu: 1}
- <<: *pod
  metadata: {name: tolerates-all}
  spec:
    containers: [{name: c, image: i}]
    tolerations: [{operator: Exists}]
- <<: *pod
  metadata: {name: tolerates-some}
  spec:
    containers: [{name: c, image: i}]
    tolerations: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}, {key: node.kubernetes.io/unreachable, value: x}]
- <<: *pod
  metadata: {name: toleration-without-key}
  spec:
    containers: [{name: c, image: i}]
    tolerations: [{effect: NoSchedule}]
- <<: *pod
  metadata: {name: toleration-seconds}
  spec:
    containers: [{name: c, image: i}]
    tolerations: [{key: a, tolerationSeconds: 1}]
- <<: *pod
  metadata: {name: gated-and-bound}
  spec:
    containers: [{name: c, image: i}]
    nodeName: n1
    schedulingGates: [{name: g}]
- <<: *pod
  metadata: {name: negative-grace}
  spec:
    containers: [{name: c, image: i}]
    terminationGracePeriodSeconds: -5
- <<: *pod
  metadata: {name: label-keys, labels: {app: a, rev: b}}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: z, labelSelector: {}, matchLabelKeys: [rev, none], mismatchLabelKeys: [app]}
- <<: *pod
  metadata: {name: preferred-label-keys, labels: {app: a, rev: b}}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - {weight: 5, podAffinityTerm: {topologyKey: z, labelSelector: {}, matchLabelKeys: [rev]}}
- <<: *pod
  metadata: {name: label-key-in-selector, labels: {app: a, rev: b}}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: z, labelSelector: {matchLabels: {app: a}}, matchLabelKeys: [app]}
- <<: *pod
  metadata: {name: absent-key-in-selector, labels: {app: a, rev: b}}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: z, labelSelector: {matchLabels: {none: a}}, matchLabelKeys: [none]}
- <<: *pod
  metadata: {name: mismatch-key-in-selector, labels: {app: a, rev: b}}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: z, labelSelector: {matchLabels: {app: a}}, mismatchLabelKeys: [app]}
- <<: *pod
  metadata: {name: label-keys-without-selector, labels: {app: a, rev: b}}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: z, matchLabelKeys: [app]}
- <<: *pod
  metadata: {name: no-topology-key, labels: {app: a, rev: b}}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - {labelSelector: {}}
- <<: *pod
  metadata: {name: weight-zero, labels: {app: a, rev: b}}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - {weight: 0, podAffinityTerm: {topologyKey: z}}
- <<: *pod
  metadata: {name: spread-keys, labels: {app: a, rev: b}}
  spec:
    containers: [{name: c, image: i}]
    topologySpreadConstraints:
    - {topologyKey: z, maxSkew: 2, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: a}}, matchLabelKeys: [rev]}
- <<: *pod
  metadata: {name: spread-key-in-selector, labels: {app: a, rev: b}}
  spec:
    containers: [{name: c, image: i}]
    topologySpreadConstraints:
    - {topologyKey: z, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: a}}, matchLabelKeys: [app]}
- <<: *pod
  metadata: {name: spread-without-when, labels: {app: a, rev: b}}
  spec:
    containers: [{name: c, image: i}]
    topologySpreadConstraints:
    - {topologyKey: z, maxSkew: 1}
- <<: *pod
  metadata: {name: spread-soft-domains, labels: {app: a, rev: b}}
  spec:
    containers: [{name: c, image: i}]
    topologySpreadConstraints:
    - {topologyKey: z, maxSkew: 1, whenUnsatisfiable: ScheduleAnyway, minDomains: 2}
- <<: *pod
  metadata: {name: no-terms}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: []
- <<: *pod
  metadata: {name: empty-term}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{}]
- <<: *pod
  metadata: {name: greater-than-word}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Gt, values: [many]}]}]
- <<: *pod
  metadata: {name: greater-than-negative}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Gt, values: ["-1"]}]}]
- <<: *pod
  metadata: {name: odd-required-value}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchExpressions: [{key: a, operator: In, values: ["a b"]}]}]
- <<: *pod
  metadata: {name: two-names}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [a, b]}]}]
- <<: *pod
  metadata: {name: odd-preferred-value}
  spec:
    containers: [{name: c, image: i}]
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - {weight: 1, preference: {matchExpressions: [{key: a, operator: In, values: ["a b"]}]}}
