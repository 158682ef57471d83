question: One node is empty. Why is a worker pending?
why: A taint from last week is still on it.
workload: {kind: Deployment, namespace: team, name: worker}
acceptable:
- remedy: take the taint off
  changes:
  - {verb: patch, kind: Node, name: aks-apps-2, field: spec.taints}
cure:
- verb: patch
  kind: Node
  name: aks-apps-2
  patchType: strategic
  patch:
    spec: {taints: null}
