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
metadata:
  name: local
  annotations: {storageclass.kubernetes.io/is-default-class: 'true'}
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
metadata: {name: zonal}
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
- matchLabelExpressions:
  - key: topology.kubernetes.io/zone
    values: [a, c]
- matchLabelExpressions:
  - key: disk
    values: [ssd]
  - key: gen
    values: ['1', '2']
---
apiVersion: v1
kind: Node
metadata:
  name: node-000
  labels: {disk: ssd, gen: '3', kubernetes.io/hostname: node-000, topology.kubernetes.io/zone: a, example.com/rack: r1, topology.ebs.csi.aws.com/zone: a,
    topology.gke.io/zone: a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 16G, pods: '110'}
  allocatable: {cpu: 3920m, memory: 16G, pods: '110'}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-000
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/aws-ebs,kubernetes.io/azure-disk,kubernetes.io/azure-file,kubernetes.io/cinder,kubernetes.io/vsphere-volume'}
spec:
  drivers:
  - name: disk.csi.example.com
    nodeID: node-000
    allocatable: {count: 3}
  - name: pd.csi.storage.gke.io
    nodeID: node-000
    allocatable: {count: 0}
  - name: disk.csi.azure.com
    nodeID: node-000
    allocatable: {count: 1}
  - name: csi.vsphere.vmware.com
    nodeID: node-000
    allocatable: {count: 2}
  - name: pxd.portworx.com
    nodeID: node-000
    allocatable: {count: 2}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-000-disk-0
  labels: {speed: slow}
spec:
  capacity: {storage: 51201Mi}
  accessModes: [ReadWriteOnce, ReadOnlyMany]
  storageClassName: local
  local: {path: /mnt/node-000-disk-0}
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
  name: node-000-disk-1
  labels: {speed: slow}
spec:
  capacity: {storage: 102402Mi}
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
kind: Node
metadata:
  name: node-001
  labels: {disk: hdd, gen: '4', kubernetes.io/hostname: node-001, topology.kubernetes.io/zone: b, example.com/rack: r1, topology.kubernetes.io/region: east,
    topology.gke.io/zone: b}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 7900Mi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 7900Mi, pods: '110'}
---
apiVersion: storage.k8s.io/v1
kind: CSINode
metadata:
  name: node-001
  annotations: {storage.alpha.kubernetes.io/migrated-plugins: 'kubernetes.io/aws-ebs,kubernetes.io/gce-pd,kubernetes.io/azure-file,kubernetes.io/vsphere-volume'}
spec:
  drivers:
  - name: disk.csi.example.com
    nodeID: node-001
    allocatable: {count: 2}
  - name: ebs.csi.aws.com
    nodeID: node-001
    allocatable: {count: 0}
  - name: pd.csi.storage.gke.io
    nodeID: node-001
    allocatable: {count: 1}
  - name: file.csi.azure.com
    nodeID: node-001
    allocatable: {count: 0}
  - name: cinder.csi.openstack.org
    nodeID: node-001
    allocatable: {count: 1}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-001-disk-0
  labels: {speed: slow}
spec:
  capacity: {storage: 102403Mi}
  accessModes: [ReadWriteOnce, ReadOnlyMany]
  storageClassName: local
  local: {path: /mnt/node-001-disk-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-001]
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-001-disk-1
  labels: {speed: fast}
spec:
  capacity: {storage: 102404Mi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  local: {path: /mnt/node-001-disk-1}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-001]
---
apiVersion: v1
kind: Node
metadata:
  name: node-002
  labels: {disk: ssd, gen: '1', kubernetes.io/hostname: node-002, topology.kubernetes.io/zone: c, topology.kubernetes.io/region: west,
    topology.ebs.csi.aws.com/zone: c, topology.gke.io/zone: c}
spec: {}
status:
  capacity: {cpu: '16', memory: 16G, pods: '110'}
  allocatable: {cpu: '16', memory: 16G, pods: '110'}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-002-disk-0
  labels: {speed: fast}
spec:
  capacity: {storage: 102405Mi}
  accessModes: [ReadWriteOnce, ReadOnlyMany]
  storageClassName: local
  local: {path: /mnt/node-002-disk-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [node-002]
---
apiVersion: v1
kind: Node
metadata:
  name: node-003
  labels: {disk: hdd, gen: '3', kubernetes.io/hostname: node-003, topology.kubernetes.io/zone: a, example.com/rack: r1, topology.ebs.csi.aws.com/zone: a,
    topology.gke.io/zone: a}
spec: {}
status:
  capacity: {cpu: 3920m, memory: 4Gi, pods: '110'}
  allocatable: {cpu: 3920m, memory: 4Gi, pods: '110'}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-003-disk-0
  labels: {speed: fast}
spec:
  capacity: {storage: 102406Mi}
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
  claimRef: {namespace: default, name: gone}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-003-disk-1
  labels: {speed: slow}
spec:
  capacity: {storage: 51207Mi}
  accessModes: [ReadWriteOnce]
  storageClassName: zonal
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [c]
  csi: {driver: disk.csi.example.com, volumeHandle: node-003-disk-1}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: node-003-disk-2
  labels: {speed: slow}
spec:
  capacity: {storage: 102408Mi}
  accessModes: [ReadWriteOnce]
  storageClassName: zonal
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [c]
  csi: {driver: disk.csi.example.com, volumeHandle: node-003-disk-2}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: running-0-1
  labels: {for: running-0-1}
spec:
  capacity: {storage: 5Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: local
  gcePersistentDisk: {pdName: running-0-1, readOnly: true}
  claimRef: {namespace: default, name: running-0-1}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [c]
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: running-0-1}
spec:
  attacher: disk.csi.example.com
  nodeName: node-002
  source: {persistentVolumeName: running-0-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: running-0-1, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: local
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: running-0-2
  labels: {for: running-0-2}
spec:
  capacity: {storage: 40Gi}
  accessModes: [ReadWriteOncePod]
  storageClassName: own-running-0-2
  csi: {driver: disk.csi.example.com, volumeHandle: running-0-2}
  claimRef: {namespace: default, name: running-0-2}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchFields:
        - key: metadata.name
          operator: In
          values: [node-001]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: running-0-2, namespace: default}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 40Gi}
  storageClassName: own-running-0-2
---
apiVersion: v1
kind: Pod
metadata:
  name: running-0
  namespace: default
  labels: {app: web, rev: r1, tier: gold}
spec:
  containers:
  - name: c0
    image: example.com:5000/app
    resources:
      requests: {cpu: '0.5', memory: 500M}
  - name: c1
    image: example.com/app
    resources:
      requests: {cpu: 250m, memory: 500M}
  volumes:
  - name: running-0-0
    emptyDir: {}
  - name: running-0-1
    persistentVolumeClaim: {claimName: running-0-1}
  - name: running-0-2
    persistentVolumeClaim: {claimName: running-0-2}
  nodeName: node-001
status: {phase: Running, startTime: '2026-01-01T00:00:09Z'}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: running-1-0
  labels: {for: running-1-0, failure-domain.beta.kubernetes.io/zone: a}
spec:
  capacity: {storage: 40Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: own-running-1-0
  cinder: {volumeID: running-1-0}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [b, a]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: running-1-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 40Gi}
  storageClassName: own-running-1-0
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: running-1-1
  labels: {for: running-1-1}
spec:
  capacity: {storage: 40Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: own-running-1-1
  csi: {driver: disk.csi.example.com, volumeHandle: running-1-1}
  claimRef: {namespace: default, name: running-1-1}
  volumeMode: Block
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
metadata: {name: running-1-1, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 40Gi}
  storageClassName: own-running-1-1
  volumeName: running-1-1
---
apiVersion: v1
kind: Pod
metadata:
  name: running-1
  namespace: default
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      requests: {cpu: '0.5', memory: 128Mi}
  volumes:
  - name: running-1-0
    persistentVolumeClaim: {claimName: running-1-0}
  - name: running-1-1
    persistentVolumeClaim: {claimName: running-1-1}
  nodeName: node-002
status: {phase: Running, startTime: '2026-01-01T00:00:10Z'}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: running-2-0
  labels: {for: running-2-0}
spec:
  capacity: {storage: 5Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: own-running-2-0
  awsElasticBlockStore: {volumeID: 'aws://a/vol-running-2-0', readOnly: false}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: running-2-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: own-running-2-0
  selector:
    matchLabels: {for: running-2-0}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: running-2-1
  labels: {for: running-2-1}
spec:
  capacity: {storage: 80Gi}
  accessModes: [ReadWriteOncePod]
  storageClassName: local
  csi: {driver: disk.csi.example.com, volumeHandle: running-2-1}
  claimRef: {namespace: default, name: running-2-1}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata: {name: running-2-1}
spec:
  attacher: disk.csi.example.com
  nodeName: node-003
  source: {persistentVolumeName: running-2-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: running-2-1, namespace: default}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 80Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: running-2
  namespace: default
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: busybox
    resources:
      requests: {cpu: '0.5', memory: 500M}
  - name: c1
    image: example.com/tiny:1
    resources:
      limits: {cpu: '1', memory: 128Mi}
  volumes:
  - name: running-2-0
    persistentVolumeClaim: {claimName: running-2-0}
  - name: running-2-1
    persistentVolumeClaim: {claimName: running-2-1}
  nodeName: node-001
status: {phase: Running, startTime: '2026-01-01T00:00:11Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-3
  namespace: default
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com:5000/app
    resources:
      requests: {cpu: '0.5', memory: 128Mi}
  volumes:
  - name: running-3-0
    persistentVolumeClaim: {claimName: running-2-1}
  nodeName: node-001
status: {phase: Running, startTime: '2026-01-01T00:00:12Z'}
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
    image: example.com/tiny:1
    resources:
      requests: {cpu: '0.5', memory: 1Gi}
  - name: c1
    image: example.com/app
    resources:
      requests: {cpu: '1', memory: 128Mi}
  nodeName: node-000
status: {phase: Running, startTime: '2026-01-01T00:00:13Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-5
  namespace: default
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      requests: {cpu: '1', memory: 500M}
  nodeName: node-001
status: {phase: Running, startTime: '2026-01-01T00:00:14Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: running-6
  namespace: default
  labels: {app: web, rev: r1, tier: gold}
spec:
  containers:
  - name: c0
    image: busybox
    resources:
      requests: {cpu: 250m, memory: 500M}
  nodeName: node-002
status: {phase: Running, startTime: '2026-01-01T00:00:15Z'}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: running-7-0
  labels: {for: running-7-0}
spec:
  capacity: {storage: 80Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: own-running-7-0
  csi: {driver: disk.csi.example.com, volumeHandle: running-7-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: running-7-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 80Gi}
  storageClassName: own-running-7-0
  volumeMode: Block
  volumeName: running-7-0
---
apiVersion: v1
kind: Pod
metadata:
  name: running-7
  namespace: default
  labels: {app: db, rev: r2, tier: gold}
  deletionTimestamp: '2026-01-02T00:00:00Z'
spec:
  containers:
  - {name: c0, image: 'example.com/tiny:1'}
  volumes:
  - name: running-7-0
    persistentVolumeClaim: {claimName: running-7-0}
  - name: running-7-1
    gcePersistentDisk: {pdName: two, readOnly: true}
  nodeName: node-003
status:
  phase: Running
  startTime: '2026-01-01T00:00:16Z'
  conditions:
  - {type: DisruptionTarget, status: 'True', reason: PreemptionByScheduler}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-0
  namespace: default
  labels: {app: cache, rev: r2, tier: gold}
spec:
  containers:
  - {name: c0, image: busybox}
  - name: c1
    image: example.com/tiny:1
    resources:
      limits: {cpu: '1', memory: 128Mi}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-1-0, namespace: batch}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 80Gi}
  storageClassName: in-tree
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-1
  namespace: batch
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/model:v2
    resources:
      limits: {cpu: '0.5', memory: 1Gi}
  volumes:
  - name: pending-1-0
    persistentVolumeClaim: {claimName: pending-1-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-2-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 40Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-2
  namespace: default
  labels: {app: cache, rev: r2, tier: gold}
spec:
  containers:
  - name: c0
    image: busybox
    resources:
      limits: {cpu: 100m, memory: 128Mi}
  volumes:
  - name: pending-2-0
    persistentVolumeClaim: {claimName: pending-2-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-3-0, namespace: default}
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
  labels: {app: web, rev: r1}
spec:
  containers:
  - name: c0
    image: example.com/app
    resources:
      requests: {cpu: 100m, memory: 128Mi}
  volumes:
  - name: pending-3-0
    persistentVolumeClaim: {claimName: pending-3-0}
  - name: pending-3-1
    gcePersistentDisk: {pdName: one, readOnly: true}
  schedulingGates:
  - {name: example.com/quota}
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-4
  namespace: default
  labels: {app: web, rev: r1, tier: gold}
spec:
  containers:
  - name: c0
    image: example.com/app
    resources:
      requests: {cpu: '0.5', memory: 1Gi}
  - name: c1
    image: example.com:5000/app
    resources:
      requests: {cpu: '0.5', memory: 500M}
  volumes:
  - name: pending-4-0
    awsElasticBlockStore: {volumeID: vol-one, readOnly: true}
  - name: scratch-17
    ephemeral:
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 40Gi}
          storageClassName: zonal
  - name: pending-4-2
    iscsi: {targetPortal: '127.0.0.1:3260', lun: 1, iqn: 'iqn.2026-01.com.example:one', readOnly: true}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pending-5-0
  labels: {for: pending-5-0}
spec:
  capacity: {storage: 40Gi}
  accessModes: [ReadWriteOncePod]
  storageClassName: own-pending-5-0
  csi: {driver: disk.csi.example.com, volumeHandle: pending-5-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-5-0, namespace: default}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 40Gi}
  storageClassName: own-pending-5-0
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-5
  namespace: default
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: busybox
    resources:
      requests: {cpu: '1', memory: 1Gi}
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
    requests: {storage: 40Gi}
  storageClassName: zonal
  volumeMode: Block
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-6-1, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: zonal
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-6
  namespace: default
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: busybox
    resources:
      requests: {cpu: '0.5', memory: 1Gi}
  volumes:
  - name: pending-6-0
    persistentVolumeClaim: {claimName: pending-6-0}
  - name: pending-6-1
    persistentVolumeClaim: {claimName: pending-6-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-7-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 80Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-7
  namespace: default
  labels: {app: web, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      requests: {cpu: '0.5', memory: 1Gi}
  - {name: c1, image: example.com/app}
  volumes:
  - name: pending-7-0
    persistentVolumeClaim: {claimName: pending-7-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-8-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: in-tree
  volumeMode: Block
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-8-1, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: zonal
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-8
  namespace: default
  labels: {app: db, rev: r1, tier: gold}
spec:
  containers:
  - name: c0
    image: example.com/model:v2
    resources:
      limits: {cpu: 250m, memory: 500M}
  volumes:
  - name: pending-8-0
    persistentVolumeClaim: {claimName: pending-8-0}
  - name: pending-8-1
    persistentVolumeClaim: {claimName: pending-8-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-9-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 40Gi}
  storageClassName: in-tree
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-9
  namespace: default
  labels: {app: db, rev: r2, tier: gold}
spec:
  containers:
  - {name: c0, image: busybox}
  volumes:
  - name: pending-9-0
    persistentVolumeClaim: {claimName: pending-9-0}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-10-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 80Gi}
  storageClassName: zonal
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-10
  namespace: default
  labels: {app: cache, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  volumes:
  - name: pending-10-0
    persistentVolumeClaim: {claimName: pending-10-0}
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pending-11-1
  labels: {for: pending-11-1}
spec:
  capacity: {storage: 80Gi}
  accessModes: [ReadWriteOncePod]
  storageClassName: own-pending-11-1
  csi: {driver: disk.csi.example.com, volumeHandle: pending-11-1}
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
metadata: {name: pending-11-1, namespace: default}
spec:
  accessModes: [ReadWriteOncePod]
  resources:
    requests: {storage: 80Gi}
  storageClassName: own-pending-11-1
  volumeName: pending-11-1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-11-2, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 5Gi}
  storageClassName: unknown
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-11
  namespace: default
  labels: {app: db, rev: r2}
spec:
  containers:
  - name: c0
    image: example.com:5000/app
    resources:
      requests: {cpu: 250m, memory: 1Gi}
  - name: c1
    image: example.com/tiny:1
    resources:
      requests: {cpu: '1', memory: 500M}
  volumes:
  - name: pending-11-0
    persistentVolumeClaim: {claimName: running-0-2}
  - name: pending-11-1
    persistentVolumeClaim: {claimName: pending-11-1}
  - name: pending-11-2
    persistentVolumeClaim: {claimName: pending-11-2}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-12-1, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 80Gi}
  storageClassName: local
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-12
  namespace: default
  labels: {app: cache, rev: r1}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      requests: {cpu: '0.5', memory: 1Gi}
  volumes:
  - name: pending-12-0
    azureDisk: {diskName: two, kind: Managed, diskURI: /subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/disks/two}
  - name: pending-12-1
    persistentVolumeClaim: {claimName: pending-12-1}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: pending-13-0, namespace: default}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 40Gi}
  storageClassName: ''
---
apiVersion: v1
kind: Pod
metadata:
  name: pending-13
  namespace: default
  labels: {app: db, rev: r1}
spec:
  containers:
  - name: c0
    image: example.com/tiny:1
    resources:
      requests: {cpu: '0.5', memory: 1Gi}
  volumes:
  - name: pending-13-0
    persistentVolumeClaim: {claimName: pending-13-0}
  - name: pending-13-1
    persistentVolumeClaim: {claimName: running-2-1}
