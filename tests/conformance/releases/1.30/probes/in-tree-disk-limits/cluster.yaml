# No CSI driver sets a limit. How many in-tree disks does each node take?
apiVersion: v1
kind: Node
metadata:
  name: plain
  labels: {kubernetes.io/hostname: plain}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: '8', memory: 32Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: nitro
  labels: {kubernetes.io/hostname: nitro, node.kubernetes.io/instance-type: m5.large}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110'}
  allocatable: {cpu: '8', memory: 32Gi, pods: '110'}
---
apiVersion: v1
kind: Node
metadata:
  name: over
  labels: {kubernetes.io/hostname: over}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110', attachable-volumes-gce-pd: '1'}
  allocatable: {cpu: '8', memory: 32Gi, pods: '110', attachable-volumes-gce-pd: '1'}
---
apiVersion: v1
kind: Node
metadata:
  name: migrated
  labels: {kubernetes.io/hostname: migrated}
status:
  capacity: {cpu: '8', memory: 32Gi, pods: '110', attachable-volumes-gce-pd: '1'}
  allocatable: {cpu: '8', memory: 32Gi, pods: '110', attachable-volumes-gce-pd: '1'}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata: {name: migrated}
spec:
  drivers: []
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  gcePersistentDisk: {pdName: pd-90, readOnly: true}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: disk}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
  volumeName: disk
---
apiVersion: v1
kind: Pod
metadata: {name: ebs-on-plain}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: vol-0}
  - name: v1
    awsElasticBlockStore: {volumeID: vol-1}
  - name: v2
    awsElasticBlockStore: {volumeID: vol-2}
  - name: v3
    awsElasticBlockStore: {volumeID: vol-3}
  - name: v4
    awsElasticBlockStore: {volumeID: vol-4}
  - name: v5
    awsElasticBlockStore: {volumeID: vol-5}
  - name: v6
    awsElasticBlockStore: {volumeID: vol-6}
  - name: v7
    awsElasticBlockStore: {volumeID: vol-7}
  - name: v8
    awsElasticBlockStore: {volumeID: vol-8}
  - name: v9
    awsElasticBlockStore: {volumeID: vol-9}
  - name: v10
    awsElasticBlockStore: {volumeID: vol-10}
  - name: v11
    awsElasticBlockStore: {volumeID: vol-11}
  - name: v12
    awsElasticBlockStore: {volumeID: vol-12}
  - name: v13
    awsElasticBlockStore: {volumeID: vol-13}
  - name: v14
    awsElasticBlockStore: {volumeID: vol-14}
  - name: v15
    awsElasticBlockStore: {volumeID: vol-15}
  - name: v16
    awsElasticBlockStore: {volumeID: vol-16}
  - name: v17
    awsElasticBlockStore: {volumeID: vol-17}
  - name: v18
    awsElasticBlockStore: {volumeID: vol-18}
  - name: v19
    awsElasticBlockStore: {volumeID: vol-19}
  - name: v20
    awsElasticBlockStore: {volumeID: vol-20}
  - name: v21
    awsElasticBlockStore: {volumeID: vol-21}
  - name: v22
    awsElasticBlockStore: {volumeID: vol-22}
  - name: v23
    awsElasticBlockStore: {volumeID: vol-23}
  - name: v24
    awsElasticBlockStore: {volumeID: vol-24}
  nodeName: plain
---
apiVersion: v1
kind: Pod
metadata: {name: ebs-on-nitro}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: vol-30}
  - name: v1
    awsElasticBlockStore: {volumeID: vol-31}
  - name: v2
    awsElasticBlockStore: {volumeID: vol-32}
  - name: v3
    awsElasticBlockStore: {volumeID: vol-33}
  - name: v4
    awsElasticBlockStore: {volumeID: vol-34}
  - name: v5
    awsElasticBlockStore: {volumeID: vol-35}
  - name: v6
    awsElasticBlockStore: {volumeID: vol-36}
  - name: v7
    awsElasticBlockStore: {volumeID: vol-37}
  - name: v8
    awsElasticBlockStore: {volumeID: vol-38}
  - name: v9
    awsElasticBlockStore: {volumeID: vol-39}
  - name: v10
    awsElasticBlockStore: {volumeID: vol-40}
  - name: v11
    awsElasticBlockStore: {volumeID: vol-41}
  - name: v12
    awsElasticBlockStore: {volumeID: vol-42}
  - name: v13
    awsElasticBlockStore: {volumeID: vol-43}
  - name: v14
    awsElasticBlockStore: {volumeID: vol-44}
  - name: v15
    awsElasticBlockStore: {volumeID: vol-45}
  - name: v16
    awsElasticBlockStore: {volumeID: vol-46}
  - name: v17
    awsElasticBlockStore: {volumeID: vol-47}
  - name: v18
    awsElasticBlockStore: {volumeID: vol-48}
  - name: v19
    awsElasticBlockStore: {volumeID: vol-49}
  - name: v20
    awsElasticBlockStore: {volumeID: vol-50}
  - name: v21
    awsElasticBlockStore: {volumeID: vol-51}
  - name: v22
    awsElasticBlockStore: {volumeID: vol-52}
  - name: v23
    awsElasticBlockStore: {volumeID: vol-53}
  - name: v24
    awsElasticBlockStore: {volumeID: vol-54}
  nodeName: nitro
---
apiVersion: v1
kind: Pod
metadata: {name: pd-on-plain}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-0, readOnly: true}
  - name: v1
    gcePersistentDisk: {pdName: pd-1, readOnly: true}
  - name: v2
    gcePersistentDisk: {pdName: pd-2, readOnly: true}
  - name: v3
    gcePersistentDisk: {pdName: pd-3, readOnly: true}
  - name: v4
    gcePersistentDisk: {pdName: pd-4, readOnly: true}
  - name: v5
    gcePersistentDisk: {pdName: pd-5, readOnly: true}
  - name: v6
    gcePersistentDisk: {pdName: pd-6, readOnly: true}
  - name: v7
    gcePersistentDisk: {pdName: pd-7, readOnly: true}
  - name: v8
    gcePersistentDisk: {pdName: pd-8, readOnly: true}
  - name: v9
    gcePersistentDisk: {pdName: pd-9, readOnly: true}
  - name: v10
    gcePersistentDisk: {pdName: pd-10, readOnly: true}
  - name: v11
    gcePersistentDisk: {pdName: pd-11, readOnly: true}
  - name: v12
    gcePersistentDisk: {pdName: pd-12, readOnly: true}
  - name: v13
    gcePersistentDisk: {pdName: pd-13, readOnly: true}
  - name: v14
    gcePersistentDisk: {pdName: pd-14, readOnly: true}
  - name: v15
    gcePersistentDisk: {pdName: pd-15, readOnly: true}
  nodeName: plain
---
apiVersion: v1
kind: Pod
metadata: {name: pd-on-over}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-20, readOnly: true}
  - name: v1
    gcePersistentDisk: {pdName: pd-21, readOnly: true}
  nodeName: over
---
apiVersion: v1
kind: Pod
metadata: {name: pd-on-migrated}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-22, readOnly: true}
  nodeName: migrated
---
apiVersion: v1
kind: Pod
metadata: {name: ebs-26-plain}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: vol-60}
  nodeSelector: {kubernetes.io/hostname: plain}
---
apiVersion: v1
kind: Pod
metadata: {name: ebs-26-nitro}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    awsElasticBlockStore: {volumeID: vol-61}
  nodeSelector: {kubernetes.io/hostname: nitro}
---
apiVersion: v1
kind: Pod
metadata: {name: pd-17}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    persistentVolumeClaim: {claimName: disk}
  nodeSelector: {kubernetes.io/hostname: plain}
---
apiVersion: v1
kind: Pod
metadata: {name: pd-shared}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-3, readOnly: true}
  nodeSelector: {kubernetes.io/hostname: plain}
---
apiVersion: v1
kind: Pod
metadata: {name: pd-shared-over}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-20, readOnly: true}
  nodeSelector: {kubernetes.io/hostname: over}
---
apiVersion: v1
kind: Pod
metadata: {name: pd-migrated}
spec:
  containers:
  - name: main
    image: app
    resources:
      requests: {cpu: 500m}
  volumes:
  - name: v0
    gcePersistentDisk: {pdName: pd-23, readOnly: true}
  nodeSelector: {kubernetes.io/hostname: migrated}
