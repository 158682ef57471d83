about: Two nodes can each be removed, but not both.
runs:
- command: plan -f dump.yaml.gz -o json
  exit: 0
  expect:
    add: []
    stillPending: []
    remove:
      oneOf:
      - [aks-general-49630101-vmss000000]
      - [aks-general-49630101-vmss000001]
  known: 'The node of importer must stay and has 1760m free: room for one api pod of 1500m, not two.'
  played: true
