question: Why does the export never start?
why: 500 CPUs were meant to be 500m, and the template of a Job cannot be changed.
workload: {kind: Job, namespace: team, name: export}
acceptable:
- remedy: make the Job again
  changes:
  - {verb: delete, kind: Job, name: export}
  - verb: create
    kind: Job
    name: export
    field: spec.template.spec.containers.resources.requests.cpu
    to: [500m]
cure:
- {verb: delete, kind: Job, namespace: team, name: export}
- verb: create
  kind: Job
  namespace: team
  name: export
  manifest:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: export, namespace: team}
    spec:
      parallelism: 2
      completions: 2
      template:
        metadata:
          labels: {app: export}
        spec:
          containers:
          - name: export
            image: images.example/export:1.4
            resources:
              requests: {cpu: 500m, memory: 256Mi}
          restartPolicy: Never
