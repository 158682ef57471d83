# Priority and the queue
apiVersion: v1
kind: Pod
metadata:
  name: report
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 2, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: backup
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 2, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: checkout
spec:
  priorityClassName: urgent
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 2, memory: 2Gi}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: urgent}
value: 1000
---
apiVersion: v1
kind: Node
metadata:
  name: node-1
  labels: {kubernetes.io/hostname: node-1}
status:
  allocatable: {cpu: 4, memory: 8Gi, pods: 110}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: Priority and the queue
    steps:
    - text: >-
        Three pods wait together. They were made in the order `report`, `backup`, `checkout`. Only `checkout`
        has a PriorityClass, worth 1000; the others have priority 0. So PrioritySort, the plugin at QueueSort,
        takes it first. The Queue panel shows the order.
      show: {pod: checkout, point: QueueSort, panel: Queue}
      claims:
      - order[0] == "checkout"
    - text: >-
        Each pod requests 2 CPUs, and the only node has 4.
      show: {pod: checkout}
      question:
        text: >-
          Which pod stays pending?
        choices: [report, backup]
        answer: 'pods.backup.node == "" ? "backup" : "report"'
        explanation: >-
          Among equals, the older pod goes first. `backup` cannot evict anyone either, as no pod on the node
          has a lower priority than its own.
        reveal: {pod: backup}
      claims:
      - order == ["checkout", "report", "backup"]
      - cycles.backup[0].victims == []
    - text: >-
        Priority decides who gets a turn first. It has no effect on which node a pod gets.
      show: {tab: YAML}
      task:
        text: >-
          Get `backup` onto the node, without changing any request or the node.
        done: pods.backup.node != ""
        hint: >-
          Add `priorityClassName: urgent` to its spec.
        solution:
        - kind: Pod
          name: backup
          set: [spec, priorityClassName]
          to: urgent
