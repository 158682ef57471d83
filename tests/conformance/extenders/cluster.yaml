# Four nodes, each with a pod that can be preempted. server.py says what each `extender` label means.
apiVersion: v1
kind: Node
metadata: {name: a, labels: {kubernetes.io/hostname: a}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110', example.com/licence: '9'}, images: [{names: ['big:1'], sizeBytes: 900000000}]}
---
apiVersion: v1
kind: Node
metadata: {name: b, labels: {kubernetes.io/hostname: b}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110', example.com/licence: '9'}}
---
apiVersion: v1
kind: Node
metadata: {name: c, labels: {kubernetes.io/hostname: c}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110', example.com/licence: '9'}}
---
apiVersion: v1
kind: Node
metadata: {name: d, labels: {kubernetes.io/hostname: d}}
status: {capacity: {cpu: '8', memory: 16Gi, pods: '110', example.com/licence: '9'}}
---
apiVersion: v1
kind: Pod
metadata: {name: on-a}
spec: {nodeName: a, priorityClassName: low, containers: [{name: main, image: app, resources: {requests: {cpu: '2'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: on-b}
spec: {nodeName: b, priorityClassName: low, containers: [{name: main, image: app, resources: {requests: {cpu: '5'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: on-c}
spec: {nodeName: c, priorityClassName: low, containers: [{name: main, image: app, resources: {requests: {cpu: '4'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: on-d}
spec: {nodeName: d, priorityClassName: low, containers: [{name: main, image: app, resources: {requests: {cpu: '3'}}}]}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: low}
value: -10
---
apiVersion: v1
kind: Pod
metadata: {name: plain, labels: {extender: plain}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 10m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: licensed, labels: {extender: plain}}
spec: {containers: [{name: main, image: app, resources: {limits: {example.com/licence: '1'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: spread}
spec:
  containers: [{name: main, image: 'big:1'}]
  topologySpreadConstraints:
  - {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {extender: plain}}}
  affinity:
    podAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 5, podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {extender: plain}}}}
---
# Odd answers
apiVersion: v1
kind: Pod
metadata: {name: keeps-c, labels: {extender: keeps-c}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 10m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: exaggerates, labels: {extender: exaggerates}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 10m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: invents, labels: {extender: invents}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 10m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: complains, labels: {extender: complains}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 10m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: broken-filter, labels: {extender: broken-filter}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 10m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: garbled-filter, labels: {extender: garbled-filter}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 10m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: slow-filter, labels: {extender: slow-filter}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 10m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: broken-prioritize, labels: {extender: broken-prioritize}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 10m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: slow-prioritize, labels: {extender: slow-prioritize}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 10m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: drops, labels: {extender: drops}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: 10m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: vetoes, labels: {extender: vetoes}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: '7'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: broken-preempt, labels: {extender: broken-preempt}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: '7'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: preempts, labels: {extender: preempts}}
spec: {containers: [{name: main, image: app, resources: {requests: {cpu: '7'}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: refuses, labels: {extender: refuses}}
spec: {priorityClassName: low, containers: [{name: main, image: app, resources: {requests: {cpu: 10m}}}]}
