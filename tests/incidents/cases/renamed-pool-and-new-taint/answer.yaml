question: Why did the cache not come back on the new pool?
why: It selects the old pool, and the new one has a taint that the old one lacked.
workload: {kind: Deployment, namespace: team, name: cache}
acceptable:
- remedy: select the new pool, and tolerate its taint
  changes:
  - verb: patch
    kind: Deployment
    name: cache
    field: spec.template.spec.nodeSelector
    to: [mem2]
  - {verb: patch, kind: Deployment, name: cache, field: spec.template.spec.tolerations}
cure:
- verb: patch
  kind: Deployment
  namespace: team
  name: cache
  patchType: strategic
  patch:
    spec:
      template:
        spec:
          nodeSelector: {kubernetes.azure.com/agentpool: mem2}
          tolerations:
          - {key: workload, value: memory, effect: NoSchedule}
