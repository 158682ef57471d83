question: I mended the request. Why is a pod still pending?
why: The rollout is paused.
workload: {kind: Deployment, namespace: team, name: report}
acceptable:
- remedy: resume it
  changes:
  - {verb: patch, kind: Deployment, name: report, field: spec.paused}
cure:
- verb: patch
  kind: Deployment
  namespace: team
  name: report
  patchType: strategic
  patch:
    spec: {paused: false}
