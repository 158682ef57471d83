# A namespaceSelector with only NotIn, in a term of the incoming pod and in one of a running pod.
apiVersion: v1
kind: Namespace
metadata: {name: red, labels: {team: red}}
---
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {kubernetes.io/hostname: n1}}
status:
  capacity: {cpu: "2", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata: {name: n2, labels: {kubernetes.io/hostname: n2}}
status:
  capacity: {cpu: "4", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata: {name: n3, labels: {kubernetes.io/hostname: n3}}
status:
  capacity: {cpu: "6", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: red, labels: {app: web}}
spec:
  containers: [{name: c, image: i}]
  nodeName: n1
---
apiVersion: v1
kind: Pod
metadata: {name: guard, namespace: default, labels: {app: guard}}
spec:
  containers: [{name: c, image: i}]
  nodeName: n2
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: db}},
         namespaceSelector: {matchExpressions: [{key: team, operator: NotIn, values: [red]}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: avoids-web, namespace: default, labels: {app: other}}
spec:
  containers: [{name: c, image: i}]
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}},
         namespaceSelector: {matchExpressions: [{key: team, operator: NotIn, values: [red]}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: prefers-no-web, namespace: default, labels: {app: other}}
spec:
  containers: [{name: c, image: i}]
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 50, podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}},
         namespaceSelector: {matchExpressions: [{key: team, operator: NotIn, values: [red]}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: db, namespace: red, labels: {app: db}}
spec:
  containers: [{name: c, image: i}]
