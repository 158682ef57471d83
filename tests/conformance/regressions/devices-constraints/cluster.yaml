# matchAttribute with counts, All and firstAvailable, and searches that must go back.
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: a}
spec: {driver: gpu, nodeName: a, pool: {name: a, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0, attributes: {
         numa: {int: 0}, fw: {version: 1.0.0+a}}}, {name: gpu-1, attributes: {numa: {int: 1}, fw: {version: 1.0.0+b}}},
     {name: gpu-2, attributes: {numa: {int: 1}, fw: {version: 2.0.0}}}, {name: gpu-3, attributes: {numa: {int: 2},
         fw: {version: 3.0.0}}}]}
---
apiVersion: v1
kind: Node
metadata: {name: b, labels: {kubernetes.io/hostname: b}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: b}
spec: {driver: gpu, nodeName: b, pool: {name: b, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0, attributes: {
         numa: {int: 0}, fw: {version: 1.0.0+a}}}, {name: gpu-1, attributes: {numa: {int: 1}, fw: {version: 1.0.0+b}}},
     {name: gpu-2, attributes: {numa: {int: 1}, fw: {version: 2.0.0}}}, {name: gpu-3, attributes: {numa: {int: 2},
         fw: {version: 3.0.0}}}]}
---
apiVersion: v1
kind: Node
metadata: {name: c, labels: {kubernetes.io/hostname: c}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: c}
spec: {driver: gpu, nodeName: c, pool: {name: c, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0, attributes: {
         numa: {int: 0}, fw: {version: 1.0.0+a}}}, {name: gpu-1, attributes: {numa: {int: 1}, fw: {version: 1.0.0+b}}},
     {name: gpu-2, attributes: {numa: {int: 1}, fw: {version: 2.0.0}}}, {name: gpu-3, attributes: {numa: {int: 2},
         fw: {version: 3.0.0}}}]}
---
apiVersion: v1
kind: Node
metadata: {name: d, labels: {kubernetes.io/hostname: d}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: d}
spec: {driver: gpu, nodeName: d, pool: {name: d, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0, attributes: {
         numa: {int: 0}, fw: {version: 1.0.0+a}}}, {name: gpu-1, attributes: {numa: {int: 1}, fw: {version: 1.0.0+b}}},
     {name: gpu-2, attributes: {numa: {int: 1}, fw: {version: 2.0.0}}}, {name: gpu-3, attributes: {numa: {int: 2},
         fw: {version: 3.0.0}}}]}
---
apiVersion: v1
kind: Node
metadata: {name: e, labels: {kubernetes.io/hostname: e}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: e}
spec: {driver: gpu, nodeName: e, pool: {name: e, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0, attributes: {
         numa: {int: 0}, fw: {version: 1.0.0+a}}}, {name: gpu-1, attributes: {numa: {int: 1}, fw: {version: 1.0.0+b}}},
     {name: gpu-2, attributes: {numa: {int: 1}, fw: {version: 2.0.0}}}, {name: gpu-3, attributes: {numa: {int: 2},
         fw: {version: 3.0.0}}}]}
---
apiVersion: v1
kind: Node
metadata: {name: f, labels: {kubernetes.io/hostname: f}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: f}
spec: {driver: gpu, nodeName: f, pool: {name: f, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0, attributes: {
         numa: {int: 0}, fw: {version: 1.0.0+a}}}, {name: gpu-1, attributes: {numa: {int: 1}, fw: {version: 1.0.0+b}}},
     {name: gpu-2, attributes: {numa: {int: 1}, fw: {version: 2.0.0}}}, {name: gpu-3, attributes: {numa: {int: 2},
         fw: {version: 3.0.0}}}]}
---
apiVersion: v1
kind: Node
metadata: {name: none, labels: {kubernetes.io/hostname: none}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110'}}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec: {selectors: [{cel: {expression: device.driver == "gpu"}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-alike}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, allocationMode: All}}], constraints: [{matchAttribute: gpu/numa}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: all-alike}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: all-alike}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-of-nothing}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, allocationMode: All}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: all-of-nothing}
spec: {nodeSelector: {kubernetes.io/hostname: none}, resourceClaims: [{name: c0, resourceClaimName: all-of-nothing}],
   containers: [{name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: lacks-attribute}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1}}], constraints: [{matchAttribute: gpu/absent}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: lacks-attribute}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: lacks-attribute}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: same-version}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 2}}], constraints: [{matchAttribute: gpu/fw}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: same-version}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: same-version}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: pair}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 2}}], constraints: [{matchAttribute: gpu/numa}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: pair}
spec: {nodeSelector: {kubernetes.io/hostname: b}, resourceClaims: [{name: c0, resourceClaimName: pair}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: second-pair}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 2}}], constraints: [{matchAttribute: gpu/numa}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: second-pair}
spec: {nodeSelector: {kubernetes.io/hostname: b}, resourceClaims: [{name: c0, resourceClaimName: second-pair}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-when-taken}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, allocationMode: All}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: all-when-taken}
spec: {nodeSelector: {kubernetes.io/hostname: b}, resourceClaims: [{name: c0, resourceClaimName: all-when-taken}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: goes-back}
spec: {devices: {requests: [{name: any, exactly: {deviceClassName: gpu, count: 1}}, {name: zero, exactly: {deviceClassName: gpu,
           count: 1, selectors: [{cel: {expression: 'device.attributes["gpu"].numa == 0'}}]}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: goes-back}
spec: {nodeSelector: {kubernetes.io/hostname: c}, resourceClaims: [{name: c0, resourceClaimName: goes-back}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: after-going-back}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 2, selectors: [{cel: {expression: 'device.attributes["gpu"].numa
                   == 1'}}]}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: after-going-back}
spec: {nodeSelector: {kubernetes.io/hostname: c}, resourceClaims: [{name: c0, resourceClaimName: after-going-back}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: only-sub}
spec: {devices: {requests: [{name: gpu, firstAvailable: [{name: three, deviceClassName: gpu, count: 3}, {name: two, deviceClassName: gpu,
             count: 2}]}], constraints: [{matchAttribute: gpu/numa, requests: [gpu/three]}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: only-sub}
spec: {nodeSelector: {kubernetes.io/hostname: d}, resourceClaims: [{name: c0, resourceClaimName: only-sub}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: after-only-sub}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1, selectors: [{cel: {expression: 'device.attributes["gpu"].numa
                   == 0'}}]}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: after-only-sub}
spec: {nodeSelector: {kubernetes.io/hostname: d}, resourceClaims: [{name: c0, resourceClaimName: after-only-sub}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: parent}
spec: {devices: {requests: [{name: gpu, firstAvailable: [{name: three, deviceClassName: gpu, count: 3}, {name: two, deviceClassName: gpu,
             count: 2}]}], constraints: [{matchAttribute: gpu/numa, requests: [gpu]}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: parent}
spec: {nodeSelector: {kubernetes.io/hostname: e}, resourceClaims: [{name: c0, resourceClaimName: parent}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: after-parent}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1, selectors: [{cel: {expression: 'device.attributes["gpu"].numa
                   == 0'}}]}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: after-parent}
spec: {nodeSelector: {kubernetes.io/hostname: e}, resourceClaims: [{name: c0, resourceClaimName: after-parent}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: first}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1}}]}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: second}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, allocationMode: All, selectors: [{cel: {expression: 'device.attributes["gpu"].numa
                   == 0'}}]}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: two-claims}
spec: {nodeSelector: {kubernetes.io/hostname: f}, resourceClaims: [{name: c0, resourceClaimName: first}, {name: c1, resourceClaimName: second}],
   containers: [{name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: after-two-claims}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 3}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: after-two-claims}
spec: {nodeSelector: {kubernetes.io/hostname: f}, resourceClaims: [{name: c0, resourceClaimName: after-two-claims}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: doubled}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: same-claim-twice}
spec: {nodeSelector: {kubernetes.io/hostname: f}, resourceClaims: [{name: c0, resourceClaimName: doubled}, {name: c1,
       resourceClaimName: doubled}], containers: [{name: main, image: app}]}
