# One device too few: the scheduler tries every order of them, until its time is up.
apiVersion: v1
kind: Node
metadata: {name: small, labels: {kubernetes.io/hostname: small}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: v1
kind: Node
metadata: {name: large, labels: {kubernetes.io/hostname: large}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec: {selectors: [{cel: {expression: device.driver == "gpu"}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: small}
spec: {driver: gpu, nodeName: small, pool: {name: small, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0},
     {name: gpu-1}, {name: gpu-2}, {name: gpu-3}, {name: gpu-4}, {name: gpu-5}, {name: gpu-6}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: large}
spec: {driver: gpu, nodeName: large, pool: {name: large, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0},
     {name: gpu-1}, {name: gpu-2}, {name: gpu-3}, {name: gpu-4}, {name: gpu-5}, {name: gpu-6}, {name: gpu-7}, {name: gpu-8},
     {name: gpu-9}, {name: gpu-10}, {name: gpu-11}, {name: gpu-12}, {name: gpu-13}, {name: gpu-14}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: eight}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 8}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: eight}
spec: {nodeSelector: {kubernetes.io/hostname: small}, resourceClaims: [{name: c0, resourceClaimName: eight}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: sixteen}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 16}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: sixteen}
spec: {nodeSelector: {kubernetes.io/hostname: large}, resourceClaims: [{name: c0, resourceClaimName: sixteen}], containers: [
     {name: main, image: app}]}
