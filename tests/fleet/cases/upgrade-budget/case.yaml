about: A budget that allows nothing stalls the upgrade of its pool, however much room there is.
runs:
- command: upgrade --pool general -f dump.yaml.gz --max-surge 1 --max-unavailable 0 -o json
  exit: [0, 1]
  expect:
    outcome: stalls
    node: aks-general-49630101-vmss000001
    blockedBy:
      includes:
      - {kind: PodDisruptionBudget, namespace: billing, name: invoices}
      excludes:
      - {kind: PodDisruptionBudget, namespace: shop, name: web}
  known: One replica with minAvailable 1 can never be evicted.
  played: true
- command: upgrade --pool system -f dump.yaml.gz --max-surge 1 --max-unavailable 0 -o json
  exit: 0
  expect: {outcome: completes}
  known: That pod is not in this pool.
  played: true
- command: upgrade --pool generl -f dump.yaml.gz --max-surge 1 --max-unavailable 0
  exit: 2
  known: There is no such pool.
