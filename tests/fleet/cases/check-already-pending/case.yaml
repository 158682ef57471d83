about: A pod that was pending before does not fail a change; what the change makes worse does.
runs:
- command: check -f dump.yaml.gz -o json
  exit: 1
  expect:
    ok: false
    findings:
      includes:
      - {workload: {kind: Job, namespace: reports, name: backfill}}
      excludes:
      - {workload: {kind: Deployment, namespace: shop, name: web}}
  known: No node has 64Gi.
  played: true
- command: check -f dump.yaml.gz --apply new-image.yaml -o json
  exit: 0
  expect: {ok: true, findings: {excludes: [{new: true}]}}
  neverSays: there is already|duplicate
  known: Each node has room for a third web pod, so the rollout ends.
  played: true
- command: check -f dump.yaml.gz --apply seven-replicas.yaml -o json
  exit: 1
  expect:
    ok: false
    findings:
      includes:
      - workload: {kind: Deployment, namespace: shop, name: web}
        new: true
      excludes:
      - workload: {kind: Job, namespace: reports, name: backfill}
        new: true
  neverSays: there is already|duplicate
  known: '3860m holds 3 pods of 1 CPU: 6 in all.'
  played: true
- command: check -f dump.yaml.gz --apply urgent.yaml -o json
  exit: 1
  expect:
    ok: false
    findings:
      includes:
      - workload: {kind: Deployment, namespace: shop, name: web}
        new: true
      excludes:
      - workload: {kind: Job, namespace: reports, name: backfill}
        new: true
  neverSays: there is already|duplicate
  known: The new pod of 3500m gets a node by preempting two web pods, and only one finds room.
  played: true
