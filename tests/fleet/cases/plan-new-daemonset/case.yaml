about: A DaemonSet that comes with the change takes room on new nodes, and preempts on old ones.
runs:
- command: plan -f dump.yaml.gz -o json
  exit: 0
  expect: {add: [{pool: general, count: 3}], stillPending: [], remove: []}
  known: (3920m - 100m) / 900m is 4 pods a node; 20 / 4 - 2 = 3.
  played: true
- command: plan -f dump.yaml.gz --apply scanner.yaml -o json
  exit: 0
  expect: {add: [{pool: general, count: 5}], stillPending: [], remove: []}
  neverSays: there is already|duplicate
  known: With 400m more on every node, 3 pods a node; 20 / 3 rounds up to 7, less 2 is 5.
  played: true
