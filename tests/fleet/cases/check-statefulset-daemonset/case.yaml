about: A new template of a StatefulSet or DaemonSet replaces the old pods, and must fit where they were.
runs:
- command: check -f dump.yaml.gz --apply db-12gi.yaml -o json
  exit: 1
  expect:
    ok: false
    findings:
      includes:
      - workload: {kind: StatefulSet, namespace: store, name: db}
        new: true
      excludes:
      - workload: {kind: Deployment, namespace: shop, name: api}
        new: true
  neverSays: there is already|duplicate
  known: Beside api and agent a node has 11648Mi, and the volume keeps the pod in its zone.
  played: true
- command: check -f dump.yaml.gz --apply db-11gi.yaml -o json
  exit: 0
  expect: {ok: true, findings: {excludes: [{new: true}]}}
  neverSays: there is already|duplicate
  known: '11264Mi fits once the old pod has gone: the fullest node has 11392Mi for it.'
  played: true
- command: check -f dump.yaml.gz --apply agent-600m.yaml -o json
  exit: 1
  expect:
    ok: false
    findings:
      includes:
      - workload: {kind: DaemonSet, namespace: monitoring, name: agent}
        new: true
      excludes:
      - workload: {kind: Deployment, namespace: shop, name: api}
        new: true
  neverSays: there is already|duplicate
  known: The node of encoder has 420m for the agent.
  played: true
- command: check -f dump.yaml.gz --apply agent-400m.yaml -o json
  exit: 0
  expect: {ok: true, findings: {excludes: [{new: true}]}}
  neverSays: there is already|duplicate
  known: 400m fits there once the old pod has gone.
  played: true
