question: Why is vault-0 terminating for ever?
why: A finalizer of a controller that has gone keeps it, so its name is not free.
workload: {kind: StatefulSet, namespace: team, name: vault}
acceptable:
- remedy: remove the finalizer
  changes:
  - {verb: patch, kind: Pod, name: vault-0, field: metadata.finalizers}
cure:
- verb: patch
  kind: Pod
  namespace: team
  name: vault-0
  patchType: merge
  patch:
    metadata: {finalizers: null}
