# Devices: claims, selectors and a second choice
#
# Dynamic resource allocation hands out GPUs by what they are, not only by count. Open the cells of the
# DynamicResources column to see which devices each pod gets, and why late finds none.
apiVersion: v1
kind: Node
metadata:
  name: big-gpus
  labels: {kubernetes.io/hostname: big-gpus}
status:
  allocatable: {cpu: 32, memory: 128Gi, pods: 110}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: big-gpus}
spec:
  driver: gpu.example.com
  nodeName: big-gpus
  pool: {name: big-gpus, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes: {model: {string: h100}, numa: {int: 0}}
    capacity: {memory: {value: 80Gi}}
  - name: gpu-1
    attributes: {model: {string: h100}, numa: {int: 0}}
    capacity: {memory: {value: 80Gi}}
  - name: gpu-2
    attributes: {model: {string: h100}, numa: {int: 1}}
    capacity: {memory: {value: 80Gi}}
  - name: gpu-3
    attributes: {model: {string: h100}, numa: {int: 1}}
    capacity: {memory: {value: 80Gi}}
---
apiVersion: v1
kind: Node
metadata:
  name: small-gpus
  labels: {kubernetes.io/hostname: small-gpus}
status:
  allocatable: {cpu: 32, memory: 128Gi, pods: 110}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: small-gpus}
spec:
  driver: gpu.example.com
  nodeName: small-gpus
  pool: {name: small-gpus, generation: 1, resourceSliceCount: 1}
  devices:
  - name: gpu-0
    attributes: {model: {string: l4}, numa: {int: 0}}
    capacity: {memory: {value: 24Gi}}
  - name: gpu-1
    attributes: {model: {string: l4}, numa: {int: 0}}
    capacity: {memory: {value: 24Gi}}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec:
  selectors:
  - cel: {expression: device.driver == "gpu.example.com"}
---
# One claim that two pods share.
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: shared-gpu}
spec:
  devices:
    requests:
    - name: gpu
      exactly:
        deviceClassName: gpu
        selectors:
        - cel:
            expression: device.attributes["gpu.example.com"].model == "h100"
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: large-pair}
spec:
  spec:
    devices:
      requests:
      - name: gpus
        exactly:
          deviceClassName: gpu
          count: 2
          selectors:
          - cel:
              expression: device.capacity["gpu.example.com"].memory.compareTo(quantity("40Gi")) >= 0
      constraints:
      - matchAttribute: gpu.example.com/numa
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: large-or-small}
spec:
  spec:
    devices:
      requests:
      - name: gpus
        firstAvailable:
        - name: large
          deviceClassName: gpu
          selectors:
          - cel:
              expression: device.capacity["gpu.example.com"].memory.compareTo(quantity("40Gi")) >= 0
        - {name: any-two, deviceClassName: gpu, count: 2}
---
apiVersion: v1
kind: Pod
metadata: {name: serve}
spec:
  resourceClaims:
  - {name: gpus, resourceClaimName: shared-gpu}
  containers:
  - name: main
    image: registry.example/ml:1
    resources:
      requests: {cpu: 2, memory: 8Gi}
      claims: [{name: gpus}]
---
apiVersion: v1
kind: Pod
metadata: {name: serve-monitor}
spec:
  resourceClaims:
  - {name: gpus, resourceClaimName: shared-gpu}
  containers:
  - name: main
    image: registry.example/ml:1
    resources:
      requests: {cpu: 2, memory: 8Gi}
      claims: [{name: gpus}]
---
apiVersion: v1
kind: Pod
metadata: {name: train}
spec:
  resourceClaims:
  - {name: gpus, resourceClaimTemplateName: large-pair}
  containers:
  - name: main
    image: registry.example/ml:1
    resources:
      requests: {cpu: 2, memory: 8Gi}
      claims: [{name: gpus}]
---
apiVersion: v1
kind: Pod
metadata: {name: tune-1}
spec:
  resourceClaims:
  - {name: gpus, resourceClaimTemplateName: large-or-small}
  containers:
  - name: main
    image: registry.example/ml:1
    resources:
      requests: {cpu: 2, memory: 8Gi}
      claims: [{name: gpus}]
---
apiVersion: v1
kind: Pod
metadata: {name: tune-2}
spec:
  resourceClaims:
  - {name: gpus, resourceClaimTemplateName: large-or-small}
  containers:
  - name: main
    image: registry.example/ml:1
    resources:
      requests: {cpu: 2, memory: 8Gi}
      claims: [{name: gpus}]
---
apiVersion: v1
kind: Pod
metadata: {name: late}
spec:
  resourceClaims:
  - {name: gpus, resourceClaimTemplateName: large-pair}
  containers:
  - name: main
    image: registry.example/ml:1
    resources:
      requests: {cpu: 2, memory: 8Gi}
      claims: [{name: gpus}]
