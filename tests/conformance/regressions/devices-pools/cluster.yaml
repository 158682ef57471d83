# Pools that are incomplete, out of date, invalid, or shared between nodes.
apiVersion: v1
kind: Node
metadata: {name: partial, labels: {kubernetes.io/hostname: partial, zone: z2}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old, zone: z1}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: v1
kind: Node
metadata: {name: twice, labels: {kubernetes.io/hostname: twice, zone: z2}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: v1
kind: Node
metadata: {name: shared, labels: {kubernetes.io/hostname: shared, zone: z1}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: v1
kind: Node
metadata: {name: mixed, labels: {kubernetes.io/hostname: mixed, zone: z2}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec: {selectors: [{cel: {expression: device.driver == "gpu"}}]}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: nic}
spec: {selectors: [{cel: {expression: device.driver == "nic"}}]}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: any-fpga}
spec: {selectors: [{cel: {expression: device.driver == "fpga"}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: partial}
spec: {driver: gpu, nodeName: partial, pool: {name: partial, generation: 1, resourceSliceCount: 2}, devices: [{name: gpu-0},
     {name: gpu-1}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: old-1}
spec: {driver: gpu, nodeName: old, pool: {name: old, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0}, {
       name: gpu-1}, {name: gpu-2}, {name: gpu-3}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: old-2}
spec: {driver: gpu, nodeName: old, pool: {name: old, generation: 2, resourceSliceCount: 1}, devices: [{name: new-0}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: twice-1}
spec: {driver: gpu, nodeName: twice, pool: {name: twice, generation: 1, resourceSliceCount: 2}, devices: [{name: gpu-0}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: twice-2}
spec: {driver: gpu, nodeName: twice, pool: {name: twice, generation: 1, resourceSliceCount: 2}, devices: [{name: gpu-0}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: mixed-1}
spec: {driver: gpu, nodeName: mixed, pool: {name: mixed, generation: 1, resourceSliceCount: 2}, devices: [{name: gpu-0}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: mixed-2}
spec: {driver: gpu, nodeName: shared, pool: {name: mixed, generation: 1, resourceSliceCount: 2}, devices: [{name: far-0}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: nics}
spec: {driver: nic, nodeSelector: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [z1]}]}]},
   pool: {name: nics, generation: 1, resourceSliceCount: 1}, devices: [{name: nic-0}, {name: nic-1}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: fpgas}
spec: {driver: fpga, allNodes: true, pool: {name: fpgas, generation: 1, resourceSliceCount: 1}, devices: [{name: fpga-0}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-of-partial}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, allocationMode: All}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: all-of-partial}
spec: {nodeSelector: {kubernetes.io/hostname: partial}, resourceClaims: [{name: c0, resourceClaimName: all-of-partial}],
   containers: [{name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: one-of-partial}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: one-of-partial}
spec: {nodeSelector: {kubernetes.io/hostname: partial}, resourceClaims: [{name: c0, resourceClaimName: one-of-partial}],
   containers: [{name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: two-of-old}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 2}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: two-of-old}
spec: {nodeSelector: {kubernetes.io/hostname: old}, resourceClaims: [{name: c0, resourceClaimName: two-of-old}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-of-old}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, allocationMode: All}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: all-of-old}
spec: {nodeSelector: {kubernetes.io/hostname: old}, resourceClaims: [{name: c0, resourceClaimName: all-of-old}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-of-twice}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, allocationMode: All}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: all-of-twice}
spec: {nodeSelector: {kubernetes.io/hostname: twice}, resourceClaims: [{name: c0, resourceClaimName: all-of-twice}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: one-of-twice}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: one-of-twice}
spec: {nodeSelector: {kubernetes.io/hostname: twice}, resourceClaims: [{name: c0, resourceClaimName: one-of-twice}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-of-mixed}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, allocationMode: All}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: all-of-mixed}
spec: {nodeSelector: {kubernetes.io/hostname: mixed}, resourceClaims: [{name: c0, resourceClaimName: all-of-mixed}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: one-of-mixed}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: one-of-mixed}
spec: {nodeSelector: {kubernetes.io/hostname: mixed}, resourceClaims: [{name: c0, resourceClaimName: one-of-mixed}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: nic}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: nic, count: 1}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: nic}
spec: {nodeSelector: {kubernetes.io/hostname: old}, resourceClaims: [{name: c0, resourceClaimName: nic}], containers: [
     {name: main, image: app}]}
---
apiVersion: v1
kind: Pod
metadata: {name: nic-same-zone}
spec: {nodeSelector: {kubernetes.io/hostname: shared}, resourceClaims: [{name: c0, resourceClaimName: nic}], containers: [
     {name: main, image: app}]}
---
apiVersion: v1
kind: Pod
metadata: {name: nic-other-zone}
spec: {nodeSelector: {kubernetes.io/hostname: mixed}, resourceClaims: [{name: c0, resourceClaimName: nic}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: fpga}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: any-fpga, count: 1}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: fpga}
spec: {nodeSelector: {kubernetes.io/hostname: old}, resourceClaims: [{name: c0, resourceClaimName: fpga}], containers: [
     {name: main, image: app}]}
---
apiVersion: v1
kind: Pod
metadata: {name: fpga-anywhere}
spec: {nodeSelector: {kubernetes.io/hostname: mixed}, resourceClaims: [{name: c0, resourceClaimName: fpga}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: second-fpga}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: any-fpga, count: 1}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: second-fpga}
spec: {nodeSelector: {kubernetes.io/hostname: old}, resourceClaims: [{name: c0, resourceClaimName: second-fpga}], containers: [
     {name: main, image: app}]}
