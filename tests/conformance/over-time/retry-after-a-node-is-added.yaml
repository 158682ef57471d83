# A pod that found no room is tried again when a node arrives; one that is still too large stays pending.
apiVersion: v1
kind: Node
metadata: {name: small, labels: {kubernetes.io/hostname: small}}
status: {capacity: {cpu: 2, memory: 16Gi, pods: 110}}
---
apiVersion: v1
kind: Pod
metadata: {name: fits-later}
spec:
  containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 3}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: never-fits}
spec:
  containers: [{name: main, image: example.com/app:1, resources: {requests: {cpu: 9}}}]
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  events:
  - at: 2m
    create:
      apiVersion: v1
      kind: Node
      metadata: {name: large, labels: {kubernetes.io/hostname: large}}
      status: {capacity: {cpu: 4, memory: 16Gi, pods: 110}}
