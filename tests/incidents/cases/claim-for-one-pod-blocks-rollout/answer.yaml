question: Why does the new registry pod wait?
why: The old pod holds a ReadWriteOncePod claim.
workload: {kind: Deployment, namespace: team, name: registry}
acceptable:
- remedy: let an old pod go first
  changes:
  - {verb: patch, kind: Deployment, name: registry, field: spec.strategy.rollingUpdate}
cure:
- verb: patch
  kind: Deployment
  namespace: team
  name: registry
  patchType: strategic
  patch:
    spec:
      strategy:
        rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
