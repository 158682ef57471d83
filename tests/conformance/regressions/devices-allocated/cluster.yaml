# Claims that are allocated already, shared, or for an administrator.
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a}}
status: {capacity: {cpu: '1', memory: 16Gi, pods: '110'}}
---
apiVersion: v1
kind: Node
metadata: {name: b, labels: {kubernetes.io/hostname: b}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec: {selectors: [{cel: {expression: device.driver == "gpu"}}]}
---
apiVersion: v1
kind: Namespace
metadata: {name: admin, labels: {resource.kubernetes.io/admin-access: 'true'}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: a}
spec: {driver: gpu, nodeName: a, pool: {name: a, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0}, {name: gpu-1},
     {name: gpu-2}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: b}
spec: {driver: gpu, nodeName: b, pool: {name: b, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0}, {name: gpu-1}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: held}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1}}]}}
status: {allocation: {devices: {results: [{request: gpu, driver: gpu, pool: a, device: gpu-0}]}, nodeSelector: {nodeSelectorTerms: [
         {matchFields: [{key: metadata.name, operator: In, values: [a]}]}]}}, reservedFor: [{apiGroup: example.com,
       resource: jobs, name: other, uid: '7'}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: idle}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1}}]}}
status: {allocation: {devices: {results: [{request: gpu, driver: gpu, pool: a, device: gpu-1}]}, nodeSelector: {nodeSelectorTerms: [
         {matchFields: [{key: metadata.name, operator: In, values: [a]}]}]}}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: stale}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1}}]}}
status: {allocation: {devices: {results: [{request: gpu, driver: gpu, pool: b, device: gpu-0}]}, nodeSelector: {nodeSelectorTerms: [
         {matchFields: [{key: metadata.name, operator: In, values: [b]}]}]}}, reservedFor: [{resource: pods, name: elsewhere,
       uid: x}]}
---
apiVersion: v1
kind: Pod
metadata: {name: follows-held}
spec: {resourceClaims: [{name: c0, resourceClaimName: held}], containers: [{name: main, image: app}]}
---
apiVersion: v1
kind: Pod
metadata: {name: too-big-for-held}
spec: {resourceClaims: [{name: c0, resourceClaimName: held}], containers: [{name: main, image: app, resources: {requests: {
           cpu: '2'}}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: three}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 2}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: three}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: three}], containers: [
     {name: main, image: app}]}
---
apiVersion: v1
kind: Pod
metadata: {name: too-big-for-idle}
spec: {resourceClaims: [{name: c0, resourceClaimName: idle}], containers: [{name: main, image: app, resources: {requests: {
           cpu: '2'}}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: after-release}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 2}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: after-release}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: after-release}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: monitor, namespace: admin}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, allocationMode: All, adminAccess: true}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: monitor, namespace: admin}
spec: {nodeSelector: {kubernetes.io/hostname: b}, resourceClaims: [{name: c0, resourceClaimName: monitor}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: monitor-three, namespace: admin}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 3, adminAccess: true}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: monitor-three, namespace: admin}
spec: {nodeSelector: {kubernetes.io/hostname: b}, resourceClaims: [{name: c0, resourceClaimName: monitor-three}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: after-monitor}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 2}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: after-monitor}
spec: {nodeSelector: {kubernetes.io/hostname: b}, resourceClaims: [{name: c0, resourceClaimName: after-monitor}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: fresh}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: held-and-fresh}
spec: {resourceClaims: [{name: c0, resourceClaimName: held}, {name: c1, resourceClaimName: fresh}], containers: [{name: main,
       image: app}]}
