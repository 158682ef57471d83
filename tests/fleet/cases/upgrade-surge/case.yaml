about: A full pool can be upgraded only with a spare node, or with a looser budget.
runs:
- command: upgrade --pool general -f dump.yaml.gz --max-surge 1 --max-unavailable 0 -o json
  exit: 0
  expect: {outcome: completes}
  known: The new node takes both pods, one after the other.
  played: true
- command: upgrade --pool general -f dump.yaml.gz --max-surge 0 --max-unavailable 1 -o json
  exit: [0, 1]
  expect:
    outcome: stalls
    node:
      oneOf: [gke-depot-general-f18f853e-qnf6, gke-depot-general-7804f2cb-bs7d, gke-depot-general-496c716b-twcn]
    blockedBy:
      includes:
      - {kind: PodDisruptionBudget, namespace: shop, name: api}
  known: Every node has two pods and 420m free. The first evicted pod stays pending, so the budget refuses the second.
  played: true
- command: upgrade --pool general -f dump.yaml.gz --max-surge 0 --max-unavailable 1 --apply looser.yaml -o json
  exit: 0
  expect: {outcome: completes}
  neverSays: there is already|duplicate
  known: Both pods may go, and wait until the node is back.
  played: true
