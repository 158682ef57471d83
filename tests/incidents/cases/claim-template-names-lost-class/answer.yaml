question: Why does the queue get no disks?
why: Its claim template names a class of the old cluster, and cannot be changed.
workload: {kind: StatefulSet, namespace: team, name: queue}
acceptable:
- remedy: create the class
  changes:
  - {verb: create, kind: StorageClass, name: fast}
cure:
- verb: create
  kind: StorageClass
  name: fast
  manifest:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: disk.csi.azure.com
    volumeBindingMode: WaitForFirstConsumer
