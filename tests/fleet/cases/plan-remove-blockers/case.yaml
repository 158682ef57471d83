about: Sixteen nearly empty nodes. Each workload's name says whether its node goes; of three empty nodes, two are annotated
  to stay.
runs:
- command: plan -f dump.yaml.gz -o json
  exit: 0
  expect:
    add: []
    stillPending: []
    remove: [ip-10-0-10-246.eu-west-1.compute.internal, ip-10-0-20-105.eu-west-1.compute.internal, ip-10-0-17-236.eu-west-1.compute.internal,
      ip-10-0-2-115.eu-west-1.compute.internal, ip-10-0-39-27.eu-west-1.compute.internal, ip-10-0-19-246.eu-west-1.compute.internal,
      ip-10-0-39-165.eu-west-1.compute.internal, ip-10-0-4-78.eu-west-1.compute.internal]
  known: Which nodes may go follows the rules in docs/pools.md. That they can go together was played.
  played: true
