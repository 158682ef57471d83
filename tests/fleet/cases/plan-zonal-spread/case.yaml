about: Six small pods would fit on one node, but their spread needs a node in each zone.
runs:
- command: plan -f dump.yaml.gz -o json
  exit: 0
  expect: {add: [{pool: general, count: 3}], stillPending: [], remove: []}
  known: 'Each node has 320m free. While one zone has no gateway pod, maxSkew 1 allows only one in each other zone: 3.'
  played: true
