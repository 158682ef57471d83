question: Why does the new proxy image not roll out?
why: Each node has an old pod, which repels the new one, and none may go first.
workload: {kind: Deployment, namespace: team, name: proxy}
acceptable:
- remedy: let an old pod go first
  changes:
  - {verb: patch, kind: Deployment, name: proxy, field: spec.strategy.rollingUpdate}
cure:
- verb: patch
  kind: Deployment
  namespace: team
  name: proxy
  patchType: strategic
  patch:
    spec:
      strategy:
        rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
