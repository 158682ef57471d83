question: The chart worked on GKE. Why is it pending on AKS?
why: It selects its pool by GKE's label.
workload: {kind: Deployment, namespace: team, name: search}
acceptable:
- remedy: use this provider's label
  changes:
  - verb: patch
    kind: Deployment
    name: search
    field: spec.template.spec.affinity.nodeAffinity
    to: [kubernetes.azure.com/agentpool]
cure:
- verb: patch
  kind: Deployment
  namespace: team
  name: search
  patchType: json
  patch:
  - {op: replace, path: /spec/template/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchExpressions/0/key,
    value: kubernetes.azure.com/agentpool}
