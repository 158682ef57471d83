# Sampling in a large cluster
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
percentageOfNodesToScore: 0
---
apiVersion: v1
kind: Pod
metadata:
  name: first
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: second
spec:
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests: {cpu: 1, memory: 2Gi}
---
apiVersion: v1
kind: NodeList
items:
- {metadata: {name: node-001, labels: {kubernetes.io/hostname: node-001}}, status: &usual {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}}
- {metadata: {name: node-002, labels: {kubernetes.io/hostname: node-002}}, status: *usual}
- {metadata: {name: node-003, labels: {kubernetes.io/hostname: node-003}}, status: *usual}
- {metadata: {name: node-004, labels: {kubernetes.io/hostname: node-004}}, status: *usual}
- {metadata: {name: node-005, labels: {kubernetes.io/hostname: node-005}}, status: *usual}
- {metadata: {name: node-006, labels: {kubernetes.io/hostname: node-006}}, status: *usual}
- {metadata: {name: node-007, labels: {kubernetes.io/hostname: node-007}}, status: *usual}
- {metadata: {name: node-008, labels: {kubernetes.io/hostname: node-008}}, status: *usual}
- {metadata: {name: node-009, labels: {kubernetes.io/hostname: node-009}}, status: *usual}
- {metadata: {name: node-010, labels: {kubernetes.io/hostname: node-010}}, status: *usual}
- {metadata: {name: node-011, labels: {kubernetes.io/hostname: node-011}}, status: *usual}
- {metadata: {name: node-012, labels: {kubernetes.io/hostname: node-012}}, status: *usual}
- {metadata: {name: node-013, labels: {kubernetes.io/hostname: node-013}}, status: *usual}
- {metadata: {name: node-014, labels: {kubernetes.io/hostname: node-014}}, status: *usual}
- {metadata: {name: node-015, labels: {kubernetes.io/hostname: node-015}}, status: *usual}
- {metadata: {name: node-016, labels: {kubernetes.io/hostname: node-016}}, status: *usual}
- {metadata: {name: node-017, labels: {kubernetes.io/hostname: node-017}}, status: *usual}
- {metadata: {name: node-018, labels: {kubernetes.io/hostname: node-018}}, status: *usual}
- {metadata: {name: node-019, labels: {kubernetes.io/hostname: node-019}}, status: *usual}
- {metadata: {name: node-020, labels: {kubernetes.io/hostname: node-020}}, status: *usual}
- {metadata: {name: node-021, labels: {kubernetes.io/hostname: node-021}}, status: *usual}
- {metadata: {name: node-022, labels: {kubernetes.io/hostname: node-022}}, status: *usual}
- {metadata: {name: node-023, labels: {kubernetes.io/hostname: node-023}}, status: *usual}
- {metadata: {name: node-024, labels: {kubernetes.io/hostname: node-024}}, status: *usual}
- {metadata: {name: node-025, labels: {kubernetes.io/hostname: node-025}}, status: *usual}
- {metadata: {name: node-026, labels: {kubernetes.io/hostname: node-026}}, status: *usual}
- {metadata: {name: node-027, labels: {kubernetes.io/hostname: node-027}}, status: *usual}
- {metadata: {name: node-028, labels: {kubernetes.io/hostname: node-028}}, status: *usual}
- {metadata: {name: node-029, labels: {kubernetes.io/hostname: node-029}}, status: *usual}
- {metadata: {name: node-030, labels: {kubernetes.io/hostname: node-030}}, status: *usual}
- {metadata: {name: node-031, labels: {kubernetes.io/hostname: node-031}}, status: *usual}
- {metadata: {name: node-032, labels: {kubernetes.io/hostname: node-032}}, status: *usual}
- {metadata: {name: node-033, labels: {kubernetes.io/hostname: node-033}}, status: *usual}
- {metadata: {name: node-034, labels: {kubernetes.io/hostname: node-034}}, status: *usual}
- {metadata: {name: node-035, labels: {kubernetes.io/hostname: node-035}}, status: *usual}
- {metadata: {name: node-036, labels: {kubernetes.io/hostname: node-036}}, status: *usual}
- {metadata: {name: node-037, labels: {kubernetes.io/hostname: node-037}}, status: *usual}
- {metadata: {name: node-038, labels: {kubernetes.io/hostname: node-038}}, status: *usual}
- {metadata: {name: node-039, labels: {kubernetes.io/hostname: node-039}}, status: *usual}
- {metadata: {name: node-040, labels: {kubernetes.io/hostname: node-040}}, status: *usual}
- {metadata: {name: node-041, labels: {kubernetes.io/hostname: node-041}}, status: *usual}
- {metadata: {name: node-042, labels: {kubernetes.io/hostname: node-042}}, status: *usual}
- {metadata: {name: node-043, labels: {kubernetes.io/hostname: node-043}}, status: *usual}
- {metadata: {name: node-044, labels: {kubernetes.io/hostname: node-044}}, status: *usual}
- {metadata: {name: node-045, labels: {kubernetes.io/hostname: node-045}}, status: *usual}
- {metadata: {name: node-046, labels: {kubernetes.io/hostname: node-046}}, status: *usual}
- {metadata: {name: node-047, labels: {kubernetes.io/hostname: node-047}}, status: *usual}
- {metadata: {name: node-048, labels: {kubernetes.io/hostname: node-048}}, status: *usual}
- {metadata: {name: node-049, labels: {kubernetes.io/hostname: node-049}}, status: *usual}
- {metadata: {name: node-050, labels: {kubernetes.io/hostname: node-050}}, status: *usual}
- {metadata: {name: node-051, labels: {kubernetes.io/hostname: node-051}}, status: *usual}
- {metadata: {name: node-052, labels: {kubernetes.io/hostname: node-052}}, status: *usual}
- {metadata: {name: node-053, labels: {kubernetes.io/hostname: node-053}}, status: *usual}
- {metadata: {name: node-054, labels: {kubernetes.io/hostname: node-054}}, status: *usual}
- {metadata: {name: node-055, labels: {kubernetes.io/hostname: node-055}}, status: *usual}
- {metadata: {name: node-056, labels: {kubernetes.io/hostname: node-056}}, status: *usual}
- {metadata: {name: node-057, labels: {kubernetes.io/hostname: node-057}}, status: *usual}
- {metadata: {name: node-058, labels: {kubernetes.io/hostname: node-058}}, status: *usual}
- {metadata: {name: node-059, labels: {kubernetes.io/hostname: node-059}}, status: *usual}
- {metadata: {name: node-060, labels: {kubernetes.io/hostname: node-060}}, status: *usual}
- {metadata: {name: node-061, labels: {kubernetes.io/hostname: node-061}}, status: *usual}
- {metadata: {name: node-062, labels: {kubernetes.io/hostname: node-062}}, status: *usual}
- {metadata: {name: node-063, labels: {kubernetes.io/hostname: node-063}}, status: *usual}
- {metadata: {name: node-064, labels: {kubernetes.io/hostname: node-064}}, status: *usual}
- {metadata: {name: node-065, labels: {kubernetes.io/hostname: node-065}}, status: *usual}
- {metadata: {name: node-066, labels: {kubernetes.io/hostname: node-066}}, status: *usual}
- {metadata: {name: node-067, labels: {kubernetes.io/hostname: node-067}}, status: *usual}
- {metadata: {name: node-068, labels: {kubernetes.io/hostname: node-068}}, status: *usual}
- {metadata: {name: node-069, labels: {kubernetes.io/hostname: node-069}}, status: *usual}
- {metadata: {name: node-070, labels: {kubernetes.io/hostname: node-070}}, status: *usual}
- {metadata: {name: node-071, labels: {kubernetes.io/hostname: node-071}}, status: *usual}
- {metadata: {name: node-072, labels: {kubernetes.io/hostname: node-072}}, status: *usual}
- {metadata: {name: node-073, labels: {kubernetes.io/hostname: node-073}}, status: *usual}
- {metadata: {name: node-074, labels: {kubernetes.io/hostname: node-074}}, status: *usual}
- {metadata: {name: node-075, labels: {kubernetes.io/hostname: node-075}}, status: *usual}
- {metadata: {name: node-076, labels: {kubernetes.io/hostname: node-076}}, status: *usual}
- {metadata: {name: node-077, labels: {kubernetes.io/hostname: node-077}}, status: *usual}
- {metadata: {name: node-078, labels: {kubernetes.io/hostname: node-078}}, status: *usual}
- {metadata: {name: node-079, labels: {kubernetes.io/hostname: node-079}}, status: *usual}
- {metadata: {name: node-080, labels: {kubernetes.io/hostname: node-080}}, status: *usual}
- {metadata: {name: node-081, labels: {kubernetes.io/hostname: node-081}}, status: *usual}
- {metadata: {name: node-082, labels: {kubernetes.io/hostname: node-082}}, status: *usual}
- {metadata: {name: node-083, labels: {kubernetes.io/hostname: node-083}}, status: *usual}
- {metadata: {name: node-084, labels: {kubernetes.io/hostname: node-084}}, status: *usual}
- {metadata: {name: node-085, labels: {kubernetes.io/hostname: node-085}}, status: *usual}
- {metadata: {name: node-086, labels: {kubernetes.io/hostname: node-086}}, status: *usual}
- {metadata: {name: node-087, labels: {kubernetes.io/hostname: node-087}}, status: *usual}
- {metadata: {name: node-088, labels: {kubernetes.io/hostname: node-088}}, status: *usual}
- {metadata: {name: node-089, labels: {kubernetes.io/hostname: node-089}}, status: *usual}
- {metadata: {name: node-090, labels: {kubernetes.io/hostname: node-090}}, status: *usual}
- {metadata: {name: node-091, labels: {kubernetes.io/hostname: node-091}}, status: *usual}
- {metadata: {name: node-092, labels: {kubernetes.io/hostname: node-092}}, status: *usual}
- {metadata: {name: node-093, labels: {kubernetes.io/hostname: node-093}}, status: *usual}
- {metadata: {name: node-094, labels: {kubernetes.io/hostname: node-094}}, status: *usual}
- {metadata: {name: node-095, labels: {kubernetes.io/hostname: node-095}}, status: *usual}
- {metadata: {name: node-096, labels: {kubernetes.io/hostname: node-096}}, status: *usual}
- {metadata: {name: node-097, labels: {kubernetes.io/hostname: node-097}}, status: *usual}
- {metadata: {name: node-098, labels: {kubernetes.io/hostname: node-098}}, status: *usual}
- {metadata: {name: node-099, labels: {kubernetes.io/hostname: node-099}}, status: *usual}
- {metadata: {name: node-100, labels: {kubernetes.io/hostname: node-100}}, status: *usual}
- {metadata: {name: node-101, labels: {kubernetes.io/hostname: node-101}}, status: *usual}
- {metadata: {name: node-102, labels: {kubernetes.io/hostname: node-102}}, status: *usual}
- {metadata: {name: node-103, labels: {kubernetes.io/hostname: node-103}}, status: *usual}
- {metadata: {name: node-104, labels: {kubernetes.io/hostname: node-104}}, status: *usual}
- {metadata: {name: node-105, labels: {kubernetes.io/hostname: node-105}}, status: *usual}
- {metadata: {name: node-106, labels: {kubernetes.io/hostname: node-106}}, status: *usual}
- {metadata: {name: node-107, labels: {kubernetes.io/hostname: node-107}}, status: *usual}
- {metadata: {name: node-108, labels: {kubernetes.io/hostname: node-108}}, status: *usual}
- {metadata: {name: node-109, labels: {kubernetes.io/hostname: node-109}}, status: *usual}
- {metadata: {name: node-110, labels: {kubernetes.io/hostname: node-110}}, status: *usual}
- {metadata: {name: node-111, labels: {kubernetes.io/hostname: node-111}}, status: *usual}
- {metadata: {name: node-112, labels: {kubernetes.io/hostname: node-112}}, status: *usual}
- {metadata: {name: node-113, labels: {kubernetes.io/hostname: node-113}}, status: *usual}
- {metadata: {name: node-114, labels: {kubernetes.io/hostname: node-114}}, status: *usual}
- {metadata: {name: node-115, labels: {kubernetes.io/hostname: node-115}}, status: *usual}
- {metadata: {name: node-116, labels: {kubernetes.io/hostname: node-116}}, status: *usual}
- {metadata: {name: node-117, labels: {kubernetes.io/hostname: node-117}}, status: *usual}
- {metadata: {name: node-118, labels: {kubernetes.io/hostname: node-118}}, status: *usual}
- {metadata: {name: node-119, labels: {kubernetes.io/hostname: node-119}}, status: *usual}
- {metadata: {name: node-120, labels: {kubernetes.io/hostname: node-120}}, status: *usual}
- {metadata: {name: node-121, labels: {kubernetes.io/hostname: node-121}}, status: *usual}
- {metadata: {name: node-122, labels: {kubernetes.io/hostname: node-122}}, status: *usual}
- {metadata: {name: node-123, labels: {kubernetes.io/hostname: node-123}}, status: *usual}
- {metadata: {name: node-124, labels: {kubernetes.io/hostname: node-124}}, status: *usual}
- {metadata: {name: node-125, labels: {kubernetes.io/hostname: node-125}}, status: *usual}
- {metadata: {name: node-126, labels: {kubernetes.io/hostname: node-126}}, status: *usual}
- {metadata: {name: node-127, labels: {kubernetes.io/hostname: node-127}}, status: *usual}
- {metadata: {name: node-128, labels: {kubernetes.io/hostname: node-128}}, status: *usual}
- {metadata: {name: node-129, labels: {kubernetes.io/hostname: node-129}}, status: *usual}
- {metadata: {name: node-130, labels: {kubernetes.io/hostname: node-130}}, status: *usual}
- {metadata: {name: node-131, labels: {kubernetes.io/hostname: node-131}}, status: *usual}
- {metadata: {name: node-132, labels: {kubernetes.io/hostname: node-132}}, status: *usual}
- {metadata: {name: node-133, labels: {kubernetes.io/hostname: node-133}}, status: *usual}
- {metadata: {name: node-134, labels: {kubernetes.io/hostname: node-134}}, status: *usual}
- {metadata: {name: node-135, labels: {kubernetes.io/hostname: node-135}}, status: *usual}
- {metadata: {name: node-136, labels: {kubernetes.io/hostname: node-136}}, status: *usual}
- {metadata: {name: node-137, labels: {kubernetes.io/hostname: node-137}}, status: *usual}
- {metadata: {name: node-138, labels: {kubernetes.io/hostname: node-138}}, status: *usual}
- {metadata: {name: node-139, labels: {kubernetes.io/hostname: node-139}}, status: *usual}
- {metadata: {name: node-140, labels: {kubernetes.io/hostname: node-140}}, status: *usual}
- {metadata: {name: node-141, labels: {kubernetes.io/hostname: node-141}}, status: *usual}
- {metadata: {name: node-142, labels: {kubernetes.io/hostname: node-142}}, status: *usual}
- {metadata: {name: node-143, labels: {kubernetes.io/hostname: node-143}}, status: *usual}
- {metadata: {name: node-144, labels: {kubernetes.io/hostname: node-144}}, status: *usual}
- {metadata: {name: node-145, labels: {kubernetes.io/hostname: node-145}}, status: *usual}
- {metadata: {name: node-146, labels: {kubernetes.io/hostname: node-146}}, status: *usual}
- {metadata: {name: node-147, labels: {kubernetes.io/hostname: node-147}}, status: *usual}
- {metadata: {name: node-148, labels: {kubernetes.io/hostname: node-148}}, status: *usual}
- {metadata: {name: node-149, labels: {kubernetes.io/hostname: node-149}}, status: *usual}
- {metadata: {name: node-150, labels: {kubernetes.io/hostname: node-150}}, status: {allocatable: {cpu: 64, memory: 128Gi, pods: 110}}}
- {metadata: {name: node-151, labels: {kubernetes.io/hostname: node-151}}, status: *usual}
- {metadata: {name: node-152, labels: {kubernetes.io/hostname: node-152}}, status: *usual}
- {metadata: {name: node-153, labels: {kubernetes.io/hostname: node-153}}, status: *usual}
- {metadata: {name: node-154, labels: {kubernetes.io/hostname: node-154}}, status: *usual}
- {metadata: {name: node-155, labels: {kubernetes.io/hostname: node-155}}, status: *usual}
- {metadata: {name: node-156, labels: {kubernetes.io/hostname: node-156}}, status: *usual}
- {metadata: {name: node-157, labels: {kubernetes.io/hostname: node-157}}, status: *usual}
- {metadata: {name: node-158, labels: {kubernetes.io/hostname: node-158}}, status: *usual}
- {metadata: {name: node-159, labels: {kubernetes.io/hostname: node-159}}, status: *usual}
- {metadata: {name: node-160, labels: {kubernetes.io/hostname: node-160}}, status: *usual}
- {metadata: {name: node-161, labels: {kubernetes.io/hostname: node-161}}, status: *usual}
- {metadata: {name: node-162, labels: {kubernetes.io/hostname: node-162}}, status: *usual}
- {metadata: {name: node-163, labels: {kubernetes.io/hostname: node-163}}, status: *usual}
- {metadata: {name: node-164, labels: {kubernetes.io/hostname: node-164}}, status: *usual}
- {metadata: {name: node-165, labels: {kubernetes.io/hostname: node-165}}, status: *usual}
- {metadata: {name: node-166, labels: {kubernetes.io/hostname: node-166}}, status: *usual}
- {metadata: {name: node-167, labels: {kubernetes.io/hostname: node-167}}, status: *usual}
- {metadata: {name: node-168, labels: {kubernetes.io/hostname: node-168}}, status: *usual}
- {metadata: {name: node-169, labels: {kubernetes.io/hostname: node-169}}, status: *usual}
- {metadata: {name: node-170, labels: {kubernetes.io/hostname: node-170}}, status: *usual}
- {metadata: {name: node-171, labels: {kubernetes.io/hostname: node-171}}, status: *usual}
- {metadata: {name: node-172, labels: {kubernetes.io/hostname: node-172}}, status: *usual}
- {metadata: {name: node-173, labels: {kubernetes.io/hostname: node-173}}, status: *usual}
- {metadata: {name: node-174, labels: {kubernetes.io/hostname: node-174}}, status: *usual}
- {metadata: {name: node-175, labels: {kubernetes.io/hostname: node-175}}, status: *usual}
- {metadata: {name: node-176, labels: {kubernetes.io/hostname: node-176}}, status: *usual}
- {metadata: {name: node-177, labels: {kubernetes.io/hostname: node-177}}, status: *usual}
- {metadata: {name: node-178, labels: {kubernetes.io/hostname: node-178}}, status: *usual}
- {metadata: {name: node-179, labels: {kubernetes.io/hostname: node-179}}, status: *usual}
- {metadata: {name: node-180, labels: {kubernetes.io/hostname: node-180}}, status: *usual}
- {metadata: {name: node-181, labels: {kubernetes.io/hostname: node-181}}, status: *usual}
- {metadata: {name: node-182, labels: {kubernetes.io/hostname: node-182}}, status: *usual}
- {metadata: {name: node-183, labels: {kubernetes.io/hostname: node-183}}, status: *usual}
- {metadata: {name: node-184, labels: {kubernetes.io/hostname: node-184}}, status: *usual}
- {metadata: {name: node-185, labels: {kubernetes.io/hostname: node-185}}, status: *usual}
- {metadata: {name: node-186, labels: {kubernetes.io/hostname: node-186}}, status: *usual}
- {metadata: {name: node-187, labels: {kubernetes.io/hostname: node-187}}, status: *usual}
- {metadata: {name: node-188, labels: {kubernetes.io/hostname: node-188}}, status: *usual}
- {metadata: {name: node-189, labels: {kubernetes.io/hostname: node-189}}, status: *usual}
- {metadata: {name: node-190, labels: {kubernetes.io/hostname: node-190}}, status: *usual}
- {metadata: {name: node-191, labels: {kubernetes.io/hostname: node-191}}, status: *usual}
- {metadata: {name: node-192, labels: {kubernetes.io/hostname: node-192}}, status: *usual}
- {metadata: {name: node-193, labels: {kubernetes.io/hostname: node-193}}, status: *usual}
- {metadata: {name: node-194, labels: {kubernetes.io/hostname: node-194}}, status: *usual}
- {metadata: {name: node-195, labels: {kubernetes.io/hostname: node-195}}, status: *usual}
- {metadata: {name: node-196, labels: {kubernetes.io/hostname: node-196}}, status: *usual}
- {metadata: {name: node-197, labels: {kubernetes.io/hostname: node-197}}, status: *usual}
- {metadata: {name: node-198, labels: {kubernetes.io/hostname: node-198}}, status: *usual}
- {metadata: {name: node-199, labels: {kubernetes.io/hostname: node-199}}, status: *usual}
- {metadata: {name: node-200, labels: {kubernetes.io/hostname: node-200}}, status: *usual}
---
apiVersion: schedlab/v1
kind: Scenario
spec:
  lesson:
    title: Sampling in a large cluster
    steps:
    - text: >-
        This cluster has 200 empty nodes. All are alike except `node-150`, which is far larger and would score
        best.
      show: {pod: first, point: QueueSort}
      question:
        text: >-
          How many nodes does the scheduler look at for `first`?
        choices: [1, 100, 200]
        answer: cycles.first[0].evaluated
        explanation: >-
          It stops once it has enough feasible nodes: a share of the cluster, but at least 100. It never gets
          as far as `node-150`.
        reveal: {pod: first, node: node-150}
      claims:
      - size(cycles.first[0].nodes) == 200
      - '!cycles.first[0].nodes["node-150"].visited'
      - cycles.first[0].feasible == 100
    - text: >-
        To be fair to all nodes, each search starts where the last one stopped.
      show: {pod: second, point: QueueSort}
      question:
        text: >-
          Where does `second` go?
        choices: [node-001, node-101, node-150]
        answer: pods.second.node
        explanation: >-
          Its sample is the other half of the cluster. Two equal pods so get different answers.
        reveal: {pod: second, node: node-150}
      claims:
      - '!cycles.second[0].nodes["node-001"].visited'
    - text: >-
        Sampling trades the best node for speed. `percentageOfNodesToScore: 0` lets the scheduler choose the
        share.
      show: {tab: YAML}
      task:
        text: >-
          Make `first` land on `node-150`.
        done: pods.first.node == "node-150"
        hint: >-
          Set `percentageOfNodesToScore` to 100.
        solution:
        - kind: KubeSchedulerConfiguration
          set: [percentageOfNodesToScore]
          to: 100
