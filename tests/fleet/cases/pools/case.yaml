about: Pools are named by the label of each provider. Two pools may have the same machine, and one pool several.
runs:
- command: pools -f ../../dumps/eks-healthy.yaml.gz -o json
  exit: 0
  expect:
    pools:
    - name: general
      nodes: 17
      instanceTypes: [m6i.2xlarge]
      zones: [eu-west-1a, eu-west-1b, eu-west-1c]
    - name: gpu
      nodes: 4
      instanceTypes: [g5.2xlarge]
      zones: [eu-west-1a, eu-west-1b]
    - name: system
      nodes: 3
      instanceTypes: [m6i.xlarge]
      zones: [eu-west-1a, eu-west-1b, eu-west-1c]
    - name: spot
      nodes: 9
      instanceTypes: [c6a.4xlarge, c6i.2xlarge, m5.xlarge, m6a.2xlarge]
      zones: [eu-west-1a, eu-west-1b, eu-west-1c]
    - name: memory
      nodes: 6
      instanceTypes: [r6i.2xlarge]
      zones: [eu-west-1a, eu-west-1b, eu-west-1c]
  known: Counted from the labels of the nodes.
- command: pools -f ../../dumps/gke-broken.yaml.gz -o json
  exit: 0
  expect:
    pools:
    - name: general
      nodes: 18
      instanceTypes: [n2-standard-8]
      zones: [europe-west4-a, europe-west4-b, europe-west4-c]
    - name: gpu
      nodes: 4
      instanceTypes: [g2-standard-8]
      zones: [europe-west4-a, europe-west4-b]
    - name: memory
      nodes: 6
      instanceTypes: [n2-highmem-8]
      zones: [europe-west4-a, europe-west4-b, europe-west4-c]
    - name: spot
      nodes: 10
      instanceTypes: [n2d-standard-8]
      zones: [europe-west4-a, europe-west4-b, europe-west4-c]
    - name: system
      nodes: 3
      instanceTypes: [e2-standard-4]
      zones: [europe-west4-a, europe-west4-b, europe-west4-c]
  known: Counted from the labels of the nodes.
- command: pools -f aks-nodes.yaml -o json
  exit: 0
  expect:
    pools:
    - name: system
      nodes: 3
      instanceTypes: [Standard_D4ds_v5]
      zones: [westeurope-1, westeurope-2, westeurope-3]
    - name: apps
      nodes: 4
      instanceTypes: [Standard_D8ds_v5]
      zones: [westeurope-1, westeurope-2, westeurope-3]
    - name: appsv2
      nodes: 2
      instanceTypes: [Standard_D8ds_v5]
      zones: [westeurope-2]
  known: Counted from the labels of the nodes.
