about: Six nodes in three zones, each with room for two web pods.
runs:
- command: check -f dump.yaml.gz --survive zone -o json
  exit: 0
  expect: {ok: true, findings: {excludes: [{new: true}]}}
  known: Four nodes are left, with 8 places for 8 pods. The agents of lost nodes are not missed.
  played: true
- command: check -f dump.yaml.gz --apply ten.yaml --survive zone -o json
  exit: 1
  expect:
    ok: false
    findings:
      includes:
      - workload: {kind: Deployment, namespace: shop, name: web}
        new: true
      excludes:
      - workload: {kind: DaemonSet, namespace: kube-system, name: node-agent}
        new: true
  neverSays: there is already|duplicate
  known: 8 places for 10 pods.
  played: true
- command: check -f dump.yaml.gz --apply ten.yaml --survive node -o json
  exit: 0
  expect: {ok: true, findings: {excludes: [{new: true}]}}
  neverSays: there is already|duplicate
  known: 10 places for 10 pods.
  played: true
- command: check -f dump.yaml.gz --apply eleven.yaml --survive node -o json
  exit: 1
  expect:
    ok: false
    findings:
      includes:
      - workload: {kind: Deployment, namespace: shop, name: web}
        new: true
  neverSays: there is already|duplicate
  known: 10 places for 11 pods.
  played: true
- command: check -f dump.yaml.gz --apply ledger.yaml --survive node -o json
  exit: 0
  expect: {ok: true, findings: {excludes: [{new: true}]}}
  neverSays: there is already|duplicate
  known: ledger has one pod in each zone, and the other node of that zone has at least 420m for it.
  played: true
- command: check -f dump.yaml.gz --apply ledger.yaml --survive zone -o json
  exit: 1
  expect:
    ok: false
    findings:
      includes:
      - workload: {kind: StatefulSet, namespace: shop, name: ledger}
        new: true
      excludes:
      - workload: {kind: Deployment, namespace: shop, name: web}
        new: true
  neverSays: there is already|duplicate
  known: The volume of one ledger pod goes with the zone.
  played: true
