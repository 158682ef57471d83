apiVersion: schedlab/v1
kind: Scenario
spec:
  events:
  - at: 10m
    delete: {kind: Pod, namespace: below-partition, name: below-partition-0}
  - at: 10m
    scale: {kind: Deployment, namespace: stalled-shrinks, name: stalled-shrinks, replicas: 4}
  - at: 10m
    scale: {kind: Deployment, namespace: crashing-grows, name: crashing-grows, replicas: 9}
  - at: 10m
    scale: {kind: Deployment, namespace: paused, name: paused, replicas: 3}
