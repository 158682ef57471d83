%YAML 1.1
--- # é
kind: List
items:
  - &first
    apiVersion: v1
    kind: Namespace
    metadata: {generateName: a-, labels: &labels {p: !!str 1, "q": 'r'}}
  - <<: [*first]
    metadata:
      name: b
      labels: *labels
      annotations:
        ? literal
        : |+
          two
        folded: >-
          one
          line
    numbers: [0x1f, 0644, 1_000, .5, 1e3, yes, ~, !!binary YQ==, 2001-01-01]
...
