about: One pod on each node, and a rollout that wants a fourth before it gives up any.
runs:
- command: check -f dump.yaml.gz --apply new-image.yaml -o json
  exit: 1
  expect:
    ok: false
    findings:
      includes:
      - workload: {kind: Deployment, namespace: edge, name: gateway}
        new: true
  neverSays: there is already|duplicate
  known: Of 3 replicas, 25% is a surge of 1 and 0 unavailable; the new pod has no node without an old one.
  played: true
- command: check -f dump.yaml.gz --apply - -n edge -o json
  stdin: no-namespace.yaml
  exit: 1
  expect:
    ok: false
    findings:
      includes:
      - workload: {kind: Deployment, namespace: edge, name: gateway}
        new: true
  neverSays: there is already|duplicate
  known: The same, from standard input and without a namespace.
  played: true
- command: check -f dump.yaml.gz --apply one-unavailable.yaml -o json
  exit: 0
  expect: {ok: true, findings: {excludes: [{new: true}]}}
  neverSays: there is already|duplicate
  known: With maxUnavailable 1, an old pod makes way.
  played: true
- command: check -f dump.yaml.gz --apply unchanged.yaml -o json
  exit: 0
  expect: {ok: true, findings: {excludes: [{new: true}]}}
  neverSays: there is already|duplicate
  known: The dump differs from this manifest only by defaults, so nothing rolls out.
  played: true
