# Selectors that fail when they run, classes that do not exist, and claims that are too large.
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
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec: {selectors: [{cel: {expression: device.driver == "gpu"}}]}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: picky}
spec: {selectors: [{cel: {expression: 'device.attributes["gpu"].missing == 1'}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: a}
spec: {driver: gpu, nodeName: a, pool: {name: a, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0, attributes: {
         model: {string: t4}}}, {name: gpu-1, attributes: {model: {string: t4}}}, {name: gpu-2, attributes: {model: {
           string: t4}}}, {name: gpu-3, attributes: {model: {string: t4}}}, {name: gpu-4, attributes: {model: {string: t4}}},
     {name: gpu-5, attributes: {model: {string: t4}}}, {name: gpu-6, attributes: {model: {string: t4}}}, {name: gpu-7,
       attributes: {model: {string: t4}}}, {name: gpu-8, attributes: {model: {string: t4}}}, {name: gpu-9, attributes: {
         model: {string: t4}}}, {name: gpu-10, attributes: {model: {string: t4}}}, {name: gpu-11, attributes: {model: {
           string: t4}}}, {name: gpu-12, attributes: {model: {string: t4}}}, {name: gpu-13, attributes: {model: {
           string: t4}}}, {name: gpu-14, attributes: {model: {string: t4}}}, {name: gpu-15, attributes: {model: {
           string: t4}}}, {name: gpu-16, attributes: {model: {string: t4}}}, {name: gpu-17, attributes: {model: {
           string: t4}}}, {name: gpu-18, attributes: {model: {string: t4}}}, {name: gpu-19, attributes: {model: {
           string: t4}}}, {name: gpu-20, attributes: {model: {string: t4}}}, {name: gpu-21, attributes: {model: {
           string: t4}}}, {name: gpu-22, attributes: {model: {string: t4}}}, {name: gpu-23, attributes: {model: {
           string: t4}}}, {name: gpu-24, attributes: {model: {string: t4}}}, {name: gpu-25, attributes: {model: {
           string: t4}}}, {name: gpu-26, attributes: {model: {string: t4}}}, {name: gpu-27, attributes: {model: {
           string: t4}}}, {name: gpu-28, attributes: {model: {string: t4}}}, {name: gpu-29, attributes: {model: {
           string: t4}}}, {name: gpu-30, attributes: {model: {string: t4}}}, {name: gpu-31, attributes: {model: {
           string: t4}}}, {name: gpu-32, attributes: {model: {string: t4}}}, {name: gpu-33, attributes: {model: {
           string: t4}}}, {name: gpu-34, attributes: {model: {string: t4}}}, {name: gpu-35, attributes: {model: {
           string: t4}}}, {name: gpu-36, attributes: {model: {string: t4}}}, {name: gpu-37, attributes: {model: {
           string: t4}}}, {name: gpu-38, attributes: {model: {string: t4}}}, {name: gpu-39, attributes: {model: {
           string: t4}}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: b}
spec: {driver: gpu, nodeName: b, pool: {name: b, generation: 1, resourceSliceCount: 1}, devices: [{name: gpu-0, attributes: {
         model: {string: a100}, numa: {int: 0}}}, {name: gpu-1, attributes: {model: {string: t4}}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: claim-selector}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1, selectors: [{cel: {expression: 'device.attributes["gpu"].missing
                   == 1'}}]}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: claim-selector}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: claim-selector}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: class-selector}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: picky, count: 1}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: class-selector}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: class-selector}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: sub-selector}
spec: {devices: {requests: [{name: gpu, firstAvailable: [{name: big, deviceClassName: gpu, count: 1, selectors: [{cel: {
                   expression: 'device.attributes["gpu"].model == ''h100'''}}]}, {name: odd, deviceClassName: gpu,
             count: 1, selectors: [{cel: {expression: 'device.attributes["gpu"].model > 1'}}]}]}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: sub-selector}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: sub-selector}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: no-class}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: absent, count: 1}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: no-class}
spec: {resourceClaims: [{name: c0, resourceClaimName: no-class}], containers: [{name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: no-sub-class}
spec: {devices: {requests: [{name: gpu, firstAvailable: [{name: one, deviceClassName: gpu, count: 1}, {name: two, deviceClassName: absent,
             count: 1}]}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: no-sub-class}
spec: {resourceClaims: [{name: c0, resourceClaimName: no-sub-class}], containers: [{name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: too-many}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 33}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: too-many}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: too-many}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: too-many-in-all}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, allocationMode: All}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: too-many-in-all}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: too-many-in-all}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: too-many-first}
spec: {devices: {requests: [{name: gpu, firstAvailable: [{name: many, deviceClassName: gpu, count: 33}, {name: few, deviceClassName: gpu,
             count: 2}]}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: too-many-first}
spec: {nodeSelector: {kubernetes.io/hostname: a}, resourceClaims: [{name: c0, resourceClaimName: too-many-first}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: all-meets-error}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, allocationMode: All, selectors: [{cel: {expression: 'device.attributes["gpu"].numa
                   == 0'}}]}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: all-meets-error}
spec: {nodeSelector: {kubernetes.io/hostname: b}, resourceClaims: [{name: c0, resourceClaimName: all-meets-error}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: stops-before-error}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1, selectors: [{cel: {expression: 'device.attributes["gpu"].numa
                   == 0'}}]}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: stops-before-error}
spec: {nodeSelector: {kubernetes.io/hostname: b}, resourceClaims: [{name: c0, resourceClaimName: stops-before-error}],
   containers: [{name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: reaches-error}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1, selectors: [{cel: {expression: 'device.attributes["gpu"].numa
                   == 0'}}]}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: reaches-error}
spec: {nodeSelector: {kubernetes.io/hostname: b}, resourceClaims: [{name: c0, resourceClaimName: reaches-error}], containers: [
     {name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: one-node-errs}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 1, selectors: [{cel: {expression: 'device.attributes["gpu"].model
                   == ''t4'' && device.driver.size() / (size(device.attributes["gpu"]) - 1) > 0'}}]}}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: one-node-errs}
spec: {resourceClaims: [{name: c0, resourceClaimName: one-node-errs}], containers: [{name: main, image: app}]}
---
apiVersion: v1
kind: Pod
metadata: {name: no-claim}
spec: {resourceClaims: [{name: c0, resourceClaimName: absent}], containers: [{name: main, image: app}]}
---
apiVersion: v1
kind: Pod
metadata: {name: no-template}
spec: {resourceClaims: [{name: t, resourceClaimTemplateName: absent}], containers: [{name: main, image: app}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: no-requests}
spec: {devices: {requests: []}}
---
apiVersion: v1
kind: Pod
metadata: {name: no-requests}
spec: {resourceClaims: [{name: c0, resourceClaimName: no-requests}], containers: [{name: main, image: app}]}
