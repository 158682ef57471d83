question: Why has the importer no pods?
why: The LimitRange gives it a limit below its request.
workload: {kind: Deployment, namespace: team, name: importer}
acceptable:
- remedy: set a limit
  changes:
  - {verb: patch, kind: Deployment, name: importer, field: spec.template.spec.containers.resources.limits.memory}
cure:
- verb: patch
  kind: Deployment
  namespace: team
  name: importer
  patchType: strategic
  patch:
    spec:
      template:
        spec:
          containers:
          - name: importer
            resources:
              limits: {memory: 2Gi}
