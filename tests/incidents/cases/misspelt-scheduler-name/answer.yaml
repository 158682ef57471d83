question: Why have the pods no events?
why: They name a scheduler that does not exist.
workload: {kind: Deployment, namespace: team, name: feed}
acceptable:
- remedy: name the default scheduler
  changes:
  - verb: patch
    kind: Deployment
    name: feed
    field: spec.template.spec.schedulerName
    to: [default-scheduler]
cure:
- verb: patch
  kind: Deployment
  namespace: team
  name: feed
  patchType: strategic
  patch:
    spec:
      template:
        spec: {schedulerName: default-scheduler}
