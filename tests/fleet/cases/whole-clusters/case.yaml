about: The commands on the dumps of about 40 nodes.
runs:
- command: check -f ../../dumps/eks-healthy.yaml.gz -o json
  exit: 0
  expect: {ok: true}
  known: In the dump, every workload has its pods.
- command: check -f ../../dumps/eks-broken.yaml.gz -o json
  exit: 1
  expect:
    ok: false
    findings:
      includes:
      - workload: {kind: Job, namespace: analytics, name: history-backfill}
      - workload: {kind: Deployment, namespace: warehouse, name: invoice-renderer}
      - workload: {kind: Deployment, namespace: catalog, name: facet-cache}
      - workload: {kind: StatefulSet, namespace: delivery, name: map-tiles}
      - {workload: {kind: Deployment, namespace: ml, name: shelf-vision}}
      - workload: {kind: Job, namespace: ml, name: substitutes-train-77}
      - workload: {kind: Deployment, namespace: catalog, name: reindexer}
      - workload: {kind: Deployment, namespace: sandbox, name: load-test}
      - workload: {kind: Deployment, namespace: checkout, name: slot-booking}
      excludes:
      - workload: {kind: Deployment, namespace: delivery, name: geocoder}
      - workload: {kind: Job, namespace: data, name: schema-migrate-0412}
  known: In the dump, these lack pods or are stuck in a rollout.
- command: check -f ../../dumps/eks-broken.yaml.gz --apply unchanged.yaml -o json
  exit: 0
  expect: {ok: true, findings: {excludes: [{new: true}]}}
  neverSays: there is already|duplicate
  known: These are manifests that the dump was made from; slot-booking was stuck before.
- command: check -f ../../dumps/eks-healthy.yaml.gz --apply twenty-gateways.yaml -o json
  exit: 1
  expect:
    ok: false
    findings:
      includes:
      - workload: {kind: Deployment, namespace: ingress, name: edge-gateway}
        new: true
  neverSays: there is already|duplicate
  known: One to a node, and 17 nodes are untainted.
- command: check -f ../../dumps/eks-healthy.yaml.gz --survive zone -o json
  exit: 1
  expect:
    ok: false
    findings:
      includes:
      - {workload: {kind: StatefulSet, namespace: data, name: event-log}}
  known: event-log has a volume in each zone.
- command: upgrade --pool system -f ../../dumps/eks-healthy.yaml.gz --max-surge 1 --max-unavailable 0 -o json
  exit: 0
  expect: {outcome: completes}
  known: Every budget allows one eviction, and a new node has room for all that an old one held.
- command: plan -f ../../dumps/eks-broken.yaml.gz -o json
  exit: [0, 1]
  expect:
    add:
    - {pool: general, count: 8}
    - {pool: gpu, count: 3}
    stillPending:
      includes:
      - {kind: Job, namespace: analytics, name: history-backfill}
      - {kind: Deployment, namespace: warehouse, name: invoice-renderer}
      - {kind: Deployment, namespace: catalog, name: facet-cache}
      - {kind: StatefulSet, namespace: delivery, name: map-tiles}
      - {kind: Deployment, namespace: checkout, name: slot-booking}
      excludes:
      - {kind: Deployment, namespace: catalog, name: reindexer}
      - {kind: Deployment, namespace: ml, name: shelf-vision}
      - {kind: Job, namespace: ml, name: substitutes-train-77}
  known: '15 reindexer pods of 3 CPUs, 2 to a node of 7910m - 380m: 8. Three pods wait for a GPU, one to a node. No pool suits the others.'
- command: plan -f ../../dumps/gke-broken.yaml.gz -o json
  exit: [0, 1]
  expect:
    add:
    - {pool: general, count: 6}
    - {pool: gpu, count: 3}
    - {pool: system, count: 2}
    stillPending:
      includes:
      - {kind: StatefulSet, namespace: delivery, name: map-tiles}
      - {kind: StatefulSet, namespace: ml, name: notebook}
      - {kind: Deployment, namespace: checkout, name: slot-booking}
      excludes:
      - {kind: Deployment, namespace: catalog, name: reindexer}
      - {kind: Deployment, namespace: ingress, name: internal-gateway}
  known: '12 reindexer pods, 2 to a node: 6. Three pods wait for a GPU, and two for a system node of their own. The gpu
    pool lacks the zone of the volume of notebook.'
- command: plan -f ../../dumps/gke-broken.yaml.gz --apply wide.yaml -o json
  exit: [0, 1]
  expect:
    stillPending: {includes: [{kind: Deployment, namespace: catalog, name: wide}]}
  neverSays: there is already|duplicate
  known: 'A new general node has 7910m, less 310m for DaemonSets and 100m for the static kube-proxy: 7500m, not 7550m.'
