question: The ledger tolerates its pool. Why is it pending?
why: It tolerates NoExecute, and the taint is NoSchedule.
workload: {kind: StatefulSet, namespace: team, name: ledger}
acceptable:
- remedy: mend the toleration, and delete the pod
  changes:
  - {verb: patch, kind: StatefulSet, name: ledger, field: spec.template.spec.tolerations}
  - {verb: delete, kind: Pod, name: ledger-0}
cure:
- verb: patch
  kind: StatefulSet
  namespace: team
  name: ledger
  patchType: strategic
  patch:
    spec:
      template:
        spec:
          tolerations:
          - {key: dedicated, value: data, effect: NoSchedule}
- {verb: delete, kind: Pod, namespace: team, name: ledger-0}
