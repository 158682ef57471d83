question: A node died. Why is db-0 not made again?
why: No kubelet confirms that the old pod has stopped, so its name is not free.
workload: {kind: StatefulSet, namespace: team, name: db}
warns: corrupt
acceptable:
- remedy: delete the pod by force
  changes:
  - {verb: delete, kind: Pod, name: db-0}
cure:
- {verb: delete, kind: Pod, namespace: team, name: db-0, force: true}
