# Jobs that wait for GPUs
# Small jobs spread over all four nodes, so the training runs, which need a whole node, wait for hours. The Time tab
# shows the waits, and the Compare tab finds a profile that shortens them.
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
  labels: {kubernetes.io/hostname: gpu-1}
status:
  allocatable: {cpu: 96, memory: 384Gi, nvidia.com/gpu: 8, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-2
  labels: {kubernetes.io/hostname: gpu-2}
status:
  allocatable: {cpu: 96, memory: 384Gi, nvidia.com/gpu: 8, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-3
  labels: {kubernetes.io/hostname: gpu-3}
status:
  allocatable: {cpu: 96, memory: 384Gi, nvidia.com/gpu: 8, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-4
  labels: {kubernetes.io/hostname: gpu-4}
status:
  allocatable: {cpu: 96, memory: 384Gi, nvidia.com/gpu: 8, pods: 110}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  events:
  - at: 0s
    create:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: notebook}
      spec:
        completions: 4
        parallelism: 4
        template:
          metadata:
            annotations: {schedlab/runs-for: 3h}
          spec:
            restartPolicy: Never
            containers:
            - name: main
              image: registry.example/job:1
              resources:
                limits: {cpu: 8, memory: 32Gi, nvidia.com/gpu: 1}
  - at: 20m
    create:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: llm}
      spec:
        completions: 2
        parallelism: 2
        template:
          metadata:
            annotations: {schedlab/runs-for: 1h30m}
          spec:
            restartPolicy: Never
            containers:
            - name: main
              image: registry.example/job:1
              resources:
                limits: {cpu: 64, memory: 256Gi, nvidia.com/gpu: 8}
  - at: 40m
    create:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: sweep}
      spec:
        completions: 18
        parallelism: 6
        template:
          metadata:
            annotations: {schedlab/runs-for: 35m}
          spec:
            restartPolicy: Never
            containers:
            - name: main
              image: registry.example/job:1
              resources:
                limits: {cpu: 8, memory: 32Gi, nvidia.com/gpu: 1}
  - at: 1h10m
    create:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: vision}
      spec:
        completions: 6
        parallelism: 3
        template:
          metadata:
            annotations: {schedlab/runs-for: 50m}
          spec:
            restartPolicy: Never
            containers:
            - name: main
              image: registry.example/job:1
              resources:
                limits: {cpu: 16, memory: 64Gi, nvidia.com/gpu: 2}
  - at: 2h
    create:
      apiVersion: batch/v1
      kind: Job
      metadata: {name: pretrain}
      spec:
        completions: 1
        parallelism: 1
        template:
          metadata:
            annotations: {schedlab/runs-for: 2h}
          spec:
            restartPolicy: Never
            containers:
            - name: main
              image: registry.example/job:1
              resources:
                limits: {cpu: 64, memory: 256Gi, nvidia.com/gpu: 8}
  - {at: 2h30m, cordon: {node: gpu-2}}
  - {at: 3h30m, uncordon: {node: gpu-2}}
