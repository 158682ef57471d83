about: Each workload has one pool that can take it, or none.
runs:
- command: plan -f dump.yaml.gz -o json
  exit: [0, 1]
  expect:
    add:
    - {pool: general, count: 2}
    - {pool: memory, count: 1}
    - {pool: gpu, count: 3}
    stillPending:
    - {kind: Job, namespace: ml, name: backfill}
    - {kind: Deployment, namespace: shop, name: arm-build}
    - {kind: Deployment, namespace: shop, name: encoder}
    - {kind: StatefulSet, namespace: shop, name: ledger}
    remove: []
  known: A new node takes 2 api, 2 cache or 1 vision; 4, 2 and 3 are pending. No node has 200Gi or arm64; encoder fits 3920m
    but not the 3620m that node-agent leaves; the claim of ledger has no class.
  played: true
- command: plan --pool gpu -f dump.yaml.gz -o json
  exit: [0, 1]
  expect: {add: [{pool: gpu, count: 3}]}
  known: 'Only this pool may grow: 3 pending pods, one GPU a node.'
  played: true
