# firstAvailable with All, and admin access beside other requests.
apiVersion: v1
kind: Node
metadata: {name: partial, labels: {kubernetes.io/hostname: partial}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: v1
kind: Node
metadata: {name: b, labels: {kubernetes.io/hostname: b}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: v1
kind: Node
metadata: {name: c, labels: {kubernetes.io/hostname: c}}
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
metadata: {name: partial}
spec: {driver: gpu, nodeName: partial, pool: {name: partial, generation: 1, resourceSliceCount: 2}, devices: [{name: gpu-0},
     {name: gpu-1}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: a}
spec: {driver: gpu, nodeName: a, pool: {name: a, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0, attributes: {
         numa: {int: 0}}}, {name: gpu-1, attributes: {numa: {int: 1}}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: b}
spec: {driver: gpu, nodeName: b, pool: {name: b, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0, attributes: {
         numa: {int: 0}}}, {name: gpu-1, attributes: {numa: {int: 1}}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: c}
spec: {driver: gpu, nodeName: c, pool: {name: c, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0, attributes: {
         numa: {int: 0}}}, {name: gpu-1, attributes: {numa: {int: 1}}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: second-is-all}
spec: {devices: {requests: [{name: gpu, firstAvailable: [{name: one, deviceClassName: gpu, count: 1}, {name: every, deviceClassName: gpu,
             allocationMode: All}]}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: second-is-all}
spec: {nodeSelector: {kubernetes.io/hostname: partial}, resourceClaims: [{name: c0, resourceClaimName: second-is-all}],
   containers: [{name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: first-is-all}
spec: {devices: {requests: [{name: gpu, firstAvailable: [{name: every, deviceClassName: gpu, allocationMode: All}, {name: one,
             deviceClassName: gpu, count: 1}]}], constraints: [{matchAttribute: gpu/numa}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: first-is-all}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: first-is-all}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-of-none}
spec: {devices: {requests: [{name: gpu, firstAvailable: [{name: every, deviceClassName: gpu, allocationMode: All, selectors: [
               {cel: {expression: 'device.attributes["gpu"].numa > 5'}}]}, {name: one, deviceClassName: gpu, count: 1}]}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: all-of-none}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: all-of-none}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-taken}
spec: {devices: {requests: [{name: gpu, firstAvailable: [{name: every, deviceClassName: gpu, allocationMode: All}, {name: one,
             deviceClassName: gpu, count: 1}]}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: all-taken}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: all-taken}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: one-claim, namespace: admin}
spec: {devices: {requests: [{name: watch, exactly: {deviceClassName: gpu, allocationMode: All, adminAccess: true}}, {
         name: work, exactly: {deviceClassName: gpu, count: 1}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: one-claim, namespace: admin}
spec: {nodeSelector: {kubernetes.io/hostname: b}, resourceClaims: [{name: c0, resourceClaimName: one-claim}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: watch, namespace: admin}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, allocationMode: All, adminAccess: true}}]}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: work, namespace: admin}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: watch-first, namespace: admin}
spec: {nodeSelector: {kubernetes.io/hostname: b}, resourceClaims: [{name: c0, resourceClaimName: watch}, {name: c1, resourceClaimName: work}],
   containers: [{name: main, image: app}]}
---
apiVersion: v1
kind: Pod
metadata: {name: work-first, namespace: admin}
spec: {nodeSelector: {kubernetes.io/hostname: c}, resourceClaims: [{name: c0, resourceClaimName: work}, {name: c1, resourceClaimName: watch}],
   containers: [{name: main, image: app}]}
