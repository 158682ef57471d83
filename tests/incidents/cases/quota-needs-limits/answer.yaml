question: Why has the api no pods?
why: The quota counts memory limits, and the container sets none.
workload: {kind: Deployment, namespace: team, name: api}
acceptable:
- remedy: set a limit
  changes:
  - {verb: patch, kind: Deployment, name: api, field: spec.template.spec.containers.resources.limits.memory}
cure:
- verb: patch
  kind: Deployment
  namespace: team
  name: api
  patchType: strategic
  patch:
    spec:
      template:
        spec:
          containers:
          - name: api
            resources:
              limits: {memory: 256Mi}
