about: A pipeline whose earlier step printed nothing must not pass.
runs:
- command: check -f manifests.yaml
  exit: 0
  known: Two pods of 500m fit in 3920m.
- command: check -f -
  exit: 2
  known: There is nothing to check.
- command: check -f comments.yaml
  exit: 2
  known: The same.
- command: check -f empty-list.yaml
  exit: 2
  known: The same.
- command: check -f manifests.yaml --apply -
  exit: 2
  neverSays: there is already|duplicate
  known: The same, for the change.
- command: check -f manifests.yaml --apply comments.yaml
  exit: 2
  neverSays: there is already|duplicate
  known: The same.
