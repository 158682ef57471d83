#include "tests/views/support/small_cluster.h"

namespace schedlab::testing {

QString smallCluster() {
    return QString::fromUtf8(R"(# Café cluster
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: {kubernetes.io/hostname: a, topology.kubernetes.io/zone: east, disk: ssd}
status:
  allocatable:
    cpu: 4   # two are reserved
    memory: 16Gi
    pods: 110
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: {kubernetes.io/hostname: b, topology.kubernetes.io/zone: west}
status:
  capacity: {cpu: 16, memory: 64Gi, pods: 110}
---
apiVersion: v1
kind: Pod
metadata: {name: old, labels: {app: old}}
spec:
  nodeName: a
  containers:
    - {name: app, image: nginx, resources: {requests: {cpu: 1}}}
---
apiVersion: v1
kind: Pod
metadata: {name: fresh, labels: {app: fresh}}
spec:
  containers:
    - name: app
      image: nginx
      command: [sleep, "1000"]
      resources: {requests: {cpu: 1}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      containers:
        - {name: app, image: nginx, resources: {requests: {cpu: 500m}}}
)");
}

} // namespace schedlab::testing
