question: Two zones have room. Why are pods pending?
why: The spread sends the next pod to the third zone, whose node is full.
workload: {kind: Deployment, namespace: team, name: shop}
acceptable:
- remedy: add a node in the full zone
  changes:
  - verb: addNodes
    pool: apps
    count: {min: 1, max: 1}
    zone: westeurope-3
cure:
- {verb: addNodes, pool: apps, count: 1, zone: westeurope-3}
