apiVersion: v1
kind: Node
metadata: {name: only, labels: {kubernetes.io/hostname: only}}
status: {allocatable: {cpu: 1, memory: 8Gi, pods: 20}}
---
apiVersion: v1
kind: Pod
metadata: {name: victim}
spec: {nodeName: only, containers: [{name: c, image: app, resources: {requests: {cpu: 1}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: urgent}
spec: {priorityClassName: system-node-critical, containers: [{name: c, image: app, resources: {requests: {cpu: 1}}}]}
