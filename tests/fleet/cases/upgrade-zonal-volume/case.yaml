about: Other zones have plenty of room, but the volumes keep two pods in a zone that has none.
runs:
- command: upgrade --pool data -f dump.yaml.gz --max-surge 0 --max-unavailable 1 -o json
  exit: [0, 1]
  expect:
    outcome: stalls
    node: ip-10-0-30-119.eu-west-1.compute.internal
    blockedBy:
      includes:
      - {kind: PodDisruptionBudget, namespace: store, name: queue}
  known: The only other node of eu-west-1b has 320m free. The first evicted pod stays pending, so the budget refuses the
    second.
  played: true
- command: upgrade --pool data -f dump.yaml.gz --max-surge 1 --max-unavailable 0 -o json
  exit: 0
  expect: {outcome: completes}
  known: The spare node comes up in the zone of the node that it replaces.
  played: true
