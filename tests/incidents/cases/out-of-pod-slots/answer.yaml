question: The nodes are idle, and a Windows node is empty. Why are pods pending?
why: The Linux nodes run as many pods as they allow.
workload: {kind: Deployment, namespace: team, name: bots}
acceptable:
- remedy: add two nodes to apps
  changes:
  - verb: addNodes
    pool: apps
    count: {min: 2, max: 2}
cure:
- {verb: addNodes, pool: apps, count: 2}
