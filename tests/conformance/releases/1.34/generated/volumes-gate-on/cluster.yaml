apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {team: blue}
---
apiVersion: v1
kind: Namespace
metadata:
  name: batch
  labels: {team: red}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: local}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: immediate}
provisioner: disk.csi.example.com
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: in-tree}
provisioner: kubernetes.io/aws-ebs
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: zonal
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
- matchLabelExpressions:
  - key: topology.kubernetes.io/zone
    values: [c, b]
- matchLabelExpressions:
  - key: disk
    values: [ssd]
  - key: gen
    values: ['1', '2']
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: disk.csi.example.com}
spec: {storageCapacity: true}
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: zone-a}
storageClassName: zonal
nodeTopology:
  matchLabels: {topology.kubernetes.io/zone: a}
maximumVolumeSize: 20Gi
capacity: 60Gi
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: zone-b}
storageClassName: zonal
nodeTopology:
  matchLabels: {topology.kubernetes.io/zone: b}
capacity: 200Gi
maximumVolumeSize: 60Gi
---
apiVersion: storage.k8s.io/v1
kind: CSIStorageCapacity
metadata: {name: zone-c}
storageClassName: zonal
nodeTopology:
  matchLabels: {topology.kubernetes.io/zone: c}
maximumVolumeSize: 60Gi
capacity: 20Gi
---
apiVersion: v1
kind: Node
metadata:
  name: node-000
  labels: {disk: hdd, gen: new, kubernetes.io/hostname: node-000, topology.kubernetes.io/zone: a, example.com/rack: r4, topology.kubernetes.io/region: west,
    topology.ebs.csi.aws.com/zone: a, topology.gke.io/zone: a}
spec: {}
status:
  capacity: {cpu: '16', memory: 7900Mi, pods: '110'}
  allocatable: {cpu: '16', memory: 7900Mi, pods: '110'}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-000
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/aws-ebs,kubernetes.io/azure-disk,kubernetes.io/azure-file,kubernetes.io/vsphere-volume,kubernetes.io/portworx-volume'}
spec:
  drivers:
  - name: disk.csi.example.com
    nodeID: node-000
    allocatable: {count: 2}
  - name: disk.csi.azure.com
    nodeID: node-000
    allocatable: {count: 2}
  - name: cinder.csi.openstack.org
    nodeID: node-000
    allocatable: {count: 1}
  - name: csi.vsphere.vmware.com
    nodeID: node-000
    allocatable: {count: 2}
  - name: pxd.portworx.com
    nodeID: node-000
    allocatable: {count: 1}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-000-disk-0
  labels: {speed: slow}
spec:
  capacity: {storage: 10241Mi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/node-000-disk-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-000]
  claimRef: {namespace: default, name: gone, uid: 00000000-0000-0000-0000-000000000001}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-000-disk-1
  labels: {speed: fast}
spec:
  capacity: {storage: 51202Mi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/node-000-disk-1}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-000]
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-000-disk-2
  labels: {speed: fast}
spec:
  capacity: {storage: 10243Mi}
  accessModes: [ReadWriteOnce, ReadOnlyMany]
  storageClassName: local
  local: {path: /mnt/node-000-disk-2}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-000]
---
apiVersion: v1
kind: Node
metadata:
  name: node-001
  labels: {disk: hdd, gen: new, kubernetes.io/hostname: node-001, topology.kubernetes.io/zone: c, example.com/rack: r3, topology.gke.io/zone: c}
spec: {}
status:
  capacity: {cpu: '16', memory: 4Gi, pods: '110'}
  allocatable: {cpu: '16', memory: 4Gi, pods: '110'}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-001
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/gce-pd,kubernetes.io/azure-file,kubernetes.io/cinder'}
spec:
  drivers:
  - name: disk.csi.example.com
    nodeID: node-001
    allocatable: {count: 3}
  - name: pd.csi.storage.gke.io
    nodeID: node-001
    allocatable: {count: 0}
  - name: disk.csi.azure.com
    nodeID: node-001
    allocatable: {count: 0}
  - name: file.csi.azure.com
    nodeID: node-001
    allocatable: {count: 2}
  - name: cinder.csi.openstack.org
    nodeID: node-001
    allocatable: {count: 1}
  - name: pxd.portworx.com
    nodeID: node-001
    allocatable: {count: 0}
---
apiVersion: v1
kind: Node
metadata:
  name: node-002
  labels: {disk: ssd, gen: '4', kubernetes.io/hostname: node-002, topology.kubernetes.io/zone: a, example.com/rack: r2, topology.ebs.csi.aws.com/zone: a}
spec: {}
status:
  capacity: {cpu: '8', memory: 16G, pods: '110'}
  allocatable: {cpu: '8', memory: 16G, pods: '110'}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-002
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/aws-ebs,kubernetes.io/gce-pd,kubernetes.io/cinder,kubernetes.io/vsphere-volume'}
spec:
  drivers:
  - name: disk.csi.example.com
    nodeID: node-002
    allocatable: {count: 2}
  - name: ebs.csi.aws.com
    nodeID: node-002
    allocatable: {count: 0}
  - name: file.csi.azure.com
    nodeID: node-002
    allocatable: {count: 0}
  - name: csi.vsphere.vmware.com
    nodeID: node-002
    allocatable: {count: 2}
  - name: pxd.portworx.com
    nodeID: node-002
    allocatable: {count: 2}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-002-disk-0
  labels: {speed: fast}
spec:
  capacity: {storage: 102404Mi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/node-002-disk-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-002]
  volumeMode: Block
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-002-disk-1
  labels: {speed: fast}
spec:
  capacity: {storage: 10245Mi}
  accessModes: [ReadWriteOnce, ReadOnlyMany]
  storageClassName: zonal
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [c]
  csi: {driver: disk.csi.example.com, volumeHandle: node-002-disk-1}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-002-disk-2
  labels: {speed: slow}
spec:
  capacity: {storage: 10246Mi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/node-002-disk-2}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-002]
  volumeMode: Block
---
apiVersion: v1
kind: Node
metadata:
  name: node-003
  labels: {disk: ssd, gen: '5', kubernetes.io/hostname: node-003, example.com/rack: r3}
spec: {}
status:
  capacity: {cpu: '2', memory: 32Gi, pods: '110'}
  allocatable: {cpu: '2', memory: 32Gi, pods: '110'}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-003
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/aws-ebs,kubernetes.io/gce-pd,kubernetes.io/azure-disk,kubernetes.io/vsphere-volume,kubernetes.io/portworx-volume'}
spec:
  drivers:
  - name: disk.csi.example.com
    nodeID: node-003
    allocatable: {count: 3}
  - name: disk.csi.azure.com
    nodeID: node-003
    allocatable: {count: 0}
  - name: file.csi.azure.com
    nodeID: node-003
    allocatable: {count: 2}
  - name: cinder.csi.openstack.org
    nodeID: node-003
    allocatable: {count: 1}
  - name: csi.vsphere.vmware.com
    nodeID: node-003
    allocatable: {count: 0}
  - name: pxd.portworx.com
    nodeID: node-003
    allocatable: {count: 2}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-003-disk-0
  labels: {speed: slow}
spec:
  capacity: {storage: 51207Mi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/node-003-disk-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-003]
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-003-disk-1
  labels: {speed: slow}
spec:
  capacity: {storage: 10248Mi}
  accessModes: [ReadWriteOnce, ReadOnlyMany]
  storageClassName: zonal
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [a]
  csi: {driver: disk.csi.example.com, volumeHandle: node-003-disk-1}
---
apiVersion: v1
kind: Node
metadata:
  name: node-004
  labels: {disk: hdd, gen: new, kubernetes.io/hostname: node-004, topology.kubernetes.io/zone: b, example.com/rack: r1, failure-domain.beta.kubernetes.io/zone: b,
    topology.ebs.csi.aws.com/zone: b, topology.gke.io/zone: b}
spec: {}
status:
  capacity: {cpu: '2', memory: 7900Mi, pods: '110'}
  allocatable: {cpu: '2', memory: 7900Mi, pods: '110'}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-004
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/aws-ebs,kubernetes.io/gce-pd,kubernetes.io/cinder,kubernetes.io/vsphere-volume,kubernetes.io/portworx-volume'}
spec:
  drivers:
  - name: disk.csi.example.com
    nodeID: node-004
    allocatable: {count: 2}
  - name: ebs.csi.aws.com
    nodeID: node-004
    allocatable: {count: 1}
  - name: file.csi.azure.com
    nodeID: node-004
    allocatable: {count: 2}
  - name: cinder.csi.openstack.org
    nodeID: node-004
    allocatable: {count: 1}
  - name: csi.vsphere.vmware.com
    nodeID: node-004
    allocatable: {count: 2}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-004-disk-0
  labels: {speed: slow}
spec:
  capacity: {storage: 10249Mi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/node-004-disk-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-004]
  volumeMode: Block
---
apiVersion: v1
kind: Pod
metadata:
  name: running-0
  namespace: default
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: example.com:5000/app
    resources:
      requests: {cpu: '0.5', memory: 128Mi}
  volumes:
  - name: running-0-0
    csi: {driver: disk.csi.example.com}
  nodeName: node-000
status: {phase: Running, startTime: '2026-01-01T00:00:10Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-1
  namespace: batch
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/model:v2
    resources:
      requests: {cpu: '0.5', memory: 1Gi}
  nodeName: node-001
status: {phase: Running, startTime: '2026-01-01T00:00:11Z'}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: running-2-0
  labels: {for: running-2-0}
spec:
  capacity: {storage: 80Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: own-running-2-0
  csi: {driver: disk.csi.example.com, volumeHandle: running-2-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [b]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: running-2-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 80Gi}
  storageClassName: own-running-2-0
  selector:
    matchLabels: {for: running-2-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-2
  namespace: default
  labels: {app: db, rev: r1, tier: gold}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      limits: {cpu: 100m, memory: 500M}
  - name: c1
    image: example.com:5000/app
    resources:
      requests: {cpu: '0.5', memory: 1Gi}
  volumes:
  - name: running-2-0
    persistentVolumeClaim: {claimName: running-2-0}
  nodeName: node-000
status: {phase: Running, startTime: '2026-01-01T00:00:12Z'}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: running-3-0
  labels: {for: running-3-0}
spec:
  capacity: {storage: 5Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: own-running-3-0
  awsElasticBlockStore: {volumeID: vol-running-3-0, readOnly: false}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: running-3-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: own-running-3-0
  volumeName: running-3-0
---
apiVersion: v1
kind: Pod
metadata:
  name: running-3
  namespace: default
  labels: {app: web, rev: r1, tier: gold}
  deletionTimestamp: '2026-01-02T00:00:00Z'
spec:
  containers:
  - name: c0
    image: example.com/app
    resources:
      limits: {cpu: 100m, memory: 500M}
  volumes:
  - name: running-3-0
    persistentVolumeClaim: {claimName: running-3-0}
  nodeName: node-004
status:
  phase: Running
  startTime: '2026-01-01T00:00:13Z'
  conditions:
  - {type: DisruptionTarget, status: 'True', reason: PreemptionByScheduler}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: running-4-0
  labels: {for: running-4-0, topology.kubernetes.io/zone: c__b}
spec:
  capacity: {storage: 40Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  csi: {driver: disk.csi.example.com, volumeHandle: running-4-0}
  claimRef: {namespace: default, name: running-4-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [b, c]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: running-4-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 40Gi}
  storageClassName: local
  volumeName: running-4-0
---
apiVersion: v1
kind: Pod
metadata:
  name: running-4
  namespace: default
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/model:v2
    resources:
      requests: {cpu: '0.5', memory: 500M}
  volumes:
  - name: running-4-0
    persistentVolumeClaim: {claimName: running-4-0}
  - name: running-4-1
    azureFile: {secretName: azure-storage-account-a-secret, shareName: two}
  - name: running-4-2
    portworxVolume: {volumeID: one}
  nodeName: node-000
status: {phase: Running, startTime: '2026-01-01T00:00:14Z'}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: running-5-0
  labels: {for: running-5-0}
spec:
  capacity: {storage: 40Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: own-running-5-0
  azureDisk: {diskName: running-5-0, kind: Managed, diskURI: /subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/disks/running-5-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: running-5-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 40Gi}
  storageClassName: own-running-5-0
  volumeName: running-5-0
---
apiVersion: v1
kind: Pod
metadata:
  name: running-5
  namespace: shop
  labels: {app: db, rev: r1}
spec:
  containers:
  - {name: c0, image: busybox}
  volumes:
  - name: running-5-0
    persistentVolumeClaim: {claimName: running-5-0}
  nodeName: node-001
status: {phase: Running, startTime: '2026-01-01T00:00:15Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-6
  namespace: default
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/model:v2
    resources:
      requests: {cpu: 250m, memory: 1Gi}
  volumes:
  - name: running-6-0
    rbd:
      monitors: ['127.0.0.1:2', '127.0.0.1:1']
      image: two
      readOnly: false
      pool: other
  nodeName: node-002
status: {phase: Running, startTime: '2026-01-01T00:00:16Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-7
  namespace: batch
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: busybox
    resources:
      requests: {cpu: 100m, memory: 128Mi}
  nodeName: node-002
status: {phase: Running, startTime: '2026-01-01T00:00:17Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-8
  namespace: default
  labels: {app: db, rev: r1, tier: gold}
  deletionTimestamp: '2026-01-02T00:00:00Z'
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      limits: {cpu: 100m, memory: 1Gi}
  nodeName: node-004
status:
  phase: Running
  startTime: '2026-01-01T00:00:18Z'
  conditions: []
---
apiVersion: v1
kind: Pod
metadata:
  name: running-9
  namespace: default
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: busybox
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  - name: c1
    image: busybox
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: node-004
status: {phase: Running, startTime: '2026-01-01T00:00:19Z'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-0-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 80Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-0
  namespace: default
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: busybox
    resources:
      requests: {cpu: '0.5', memory: 128Mi}
  volumes:
  - name: pending-0-0
    persistentVolumeClaim: {claimName: pending-0-0}
  schedulerName: nobody
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pending-1-0
  labels: {for: pending-1-0, failure-domain.beta.kubernetes.io/zone: c__a}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOncePod]
  storageClassName: own-pending-1-0
  csi: {driver: disk.csi.example.com, volumeHandle: pending-1-0}
  claimRef: {namespace: default, name: pending-1-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [a, b]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-1-0, namespace: default}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 5Gi}
  storageClassName: own-pending-1-0
  volumeMode: Block
  volumeName: pending-1-0
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-1
  namespace: default
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com:5000/app
    resources:
      requests: {cpu: '0.5', memory: 1Gi}
  volumes:
  - name: pending-1-0
    persistentVolumeClaim: {claimName: pending-1-0}
  - name: scratch-20
    ephemeral:
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 80Gi}
          storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-2
  namespace: shop
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/app
    resources:
      requests: {cpu: '0.5', memory: 128Mi}
  volumes:
  - name: pending-2-0
    persistentVolumeClaim: {claimName: running-5-0}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pending-3-0
  labels: {for: pending-3-0}
spec:
  capacity: {storage: 80Gi}
  accessModes: [ReadWriteOncePod]
  storageClassName: own-pending-3-0
  csi: {driver: disk.csi.example.com, volumeHandle: pending-3-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [b, c]
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: pending-3-0}
spec:
  attacher: disk.csi.example.com
  nodeName: node-004
  source: {persistentVolumeName: pending-3-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-3-0, namespace: default}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 80Gi}
  storageClassName: own-pending-3-0
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-3-1, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 40Gi}
  storageClassName: in-tree
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-3
  namespace: default
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/app
    resources:
      limits: {cpu: 100m, memory: 1Gi}
  volumes:
  - name: pending-3-0
    persistentVolumeClaim: {claimName: pending-3-0}
  - name: pending-3-1
    persistentVolumeClaim: {claimName: pending-3-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-4-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: in-tree
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-4
  namespace: shop
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      requests: {cpu: '1', memory: 128Mi}
  volumes:
  - name: pending-4-0
    persistentVolumeClaim: {claimName: pending-4-0}
  - name: pending-4-1
    cinder: {volumeID: two}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-5-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: in-tree
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-5
  namespace: shop
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: example.com/app
    resources:
      requests: {cpu: '0.5', memory: 500M}
  volumes:
  - name: pending-5-0
    persistentVolumeClaim: {claimName: pending-5-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-6-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 80Gi}
  storageClassName: local
  selector:
    matchLabels: {speed: fast}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-6
  namespace: default
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/model:v2
    resources:
      requests: {cpu: '0.5', memory: 128Mi}
  - name: c1
    image: example.com:5000/app
    resources:
      requests: {cpu: '1', memory: 1Gi}
  volumes:
  - name: pending-6-0
    persistentVolumeClaim: {claimName: pending-6-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-7
  namespace: default
  labels: {app: db, rev: r2, tier: gold}
spec:
  containers:
  - {name: c0, image: busybox}
  volumes:
  - name: pending-7-0
    persistentVolumeClaim: {claimName: running-2-0}
  - name: pending-7-1
    vsphereVolume: {volumePath: '[store] one.vmdk'}
  - name: pending-7-2
    persistentVolumeClaim: {claimName: pending-1-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-8-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 80Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-8
  namespace: default
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/model:v2
    resources:
      requests: {cpu: '0.5', memory: 1Gi}
  volumes:
  - name: pending-8-0
    persistentVolumeClaim: {claimName: pending-8-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-9-0, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-9
  namespace: shop
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: busybox
    resources:
      requests: {cpu: 250m, memory: 1Gi}
  volumes:
  - name: pending-9-0
    persistentVolumeClaim: {claimName: pending-9-0}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pending-10-0
  labels: {for: pending-10-0, topology.kubernetes.io/region: east}
spec:
  capacity: {storage: 5Gi}
  accessModes: [ReadWriteOncePod]
  storageClassName: own-pending-10-0
  csi: {driver: disk.csi.example.com, volumeHandle: pending-10-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-10-0, namespace: default}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 5Gi}
  storageClassName: own-pending-10-0
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-10
  namespace: default
  labels: {app: cache, rev: r1, tier: gold}
spec:
  containers:
  - name: c0
    image: example.com/model:v2
    resources:
      requests: {cpu: '0.5', memory: 1Gi}
  volumes:
  - name: pending-10-0
    persistentVolumeClaim: {claimName: pending-10-0}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-11
  namespace: default
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/app
    resources:
      requests: {cpu: '0.5', memory: 128Mi}
  volumes:
  - name: pending-11-0
    gcePersistentDisk: {pdName: two, readOnly: false}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pending-12-0
  labels: {for: pending-12-0}
spec:
  capacity: {storage: 40Gi}
  accessModes: [ReadWriteOncePod]
  storageClassName: own-pending-12-0
  csi: {driver: disk.csi.example.com, volumeHandle: pending-12-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [c]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-12-0, namespace: default}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 40Gi}
  storageClassName: own-pending-12-0
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-12
  namespace: default
  labels: {app: db, rev: r1, tier: gold}
spec:
  containers:
  - name: c0
    image: example.com/model:v2
    resources:
      requests: {cpu: 250m, memory: 1Gi}
  volumes:
  - name: pending-12-0
    persistentVolumeClaim: {claimName: pending-12-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-13-1, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 40Gi}
  storageClassName: zonal
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-13
  namespace: default
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: example.com/model:v2
    resources:
      requests: {cpu: 250m, memory: 1Gi}
  volumes:
  - name: pending-13-0
    persistentVolumeClaim: {claimName: pending-12-0}
  - name: pending-13-1
    persistentVolumeClaim: {claimName: pending-13-1}
