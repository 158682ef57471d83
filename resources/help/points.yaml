# Help on the extension points, in the order that a pod meets them. Text between backticks is shown as code.
- name: PreEnqueue
  summary: Decides whether a pod may enter the active queue at all.
  text:
  - A pod that a plugin holds back here is gated. It gets no cycle and no FailedScheduling event, and it is looked at again when something that the plugin cares about changes.
- name: QueueSort
  summary: Decides which waiting pod goes next.
  text:
  - Exactly one plugin sorts the queue. All profiles of a scheduler share one queue, so they must name the same plugin.
- name: PreFilter
  summary: Works out, once for the pod, what the filters will need.
  text:
  - A plugin may answer Skip, and its Filter then does not run. It may also reject the pod for every node, or name the only nodes worth looking at.
  - A plugin that is enabled at Filter but disabled here often fails with an error.
  oldNames: [predicate metadata]
- name: Filter
  summary: Rules out the nodes on which the pod cannot run.
  text:
  - Filters run in order on each node, and the first rejection ends that node's turn. So the scheduler's message counts each node under one plugin only.
  - In a cluster of more than 100 nodes, the search stops once enough nodes have passed, and the next pod starts where this one stopped.
  formula: |-
    percentage = percentageOfNodesToScore, or else max(50 − nodes / 125, 5)
    enough     = max(nodes × percentage / 100, 100)
  oldNames: [Predicates]
- name: PostFilter
  summary: Runs only when no node passed, and tries to make room for a later attempt.
  text:
  - Preemption happens here. The pod is never placed in this cycle. At best it is nominated to a node, and comes back when its victims have gone.
- name: PreScore
  summary: Works out, once for the feasible nodes, what the scorers will need.
  text:
  - A plugin may answer Skip, and then gives no scores. When only one node is feasible, PreScore and Score do not run at all.
  oldNames: [priority metadata]
- name: Score
  summary: Rates each feasible node. It never rules one out.
  text:
  - Each plugin gives each node a raw score. Only differences between nodes matter, so a plugin that gives every node 100 decides nothing.
  oldNames: [Priorities]
- name: NormalizeScore
  summary: Brings raw scores into 0 to 100, and applies the weights.
  text:
  - Most plugins that normalize scale by the best raw score. A tiny raw difference can so become the whole range. The highest total wins, and a tie is broken at random.
  formula: total = sum over plugins of (normalized score × weight)
  oldNames: [reduce]
- name: Reserve
  summary: Sets the pod's room, volumes and devices aside on the chosen node.
  text:
  - From here on the scheduler assumes that the pod is on the node, so the next pod's cycle can start before this one is bound.
- name: Permit
  summary: Approves the pod, denies it, or makes it wait.
  text:
  - A waiting pod keeps its room while other pods are scheduled. If it is denied or its time runs out, it is unreserved and goes back to the queue. No stock plugin extends this point; gang scheduling does.
- name: PreBind
  summary: Does what must be done before the pod may start, such as provisioning a volume.
  text:
  - It is part of the binding cycle, which runs beside later scheduling cycles, so it may take its time.
- name: Bind
  summary: Writes the node's name into the pod.
  text:
  - The first plugin that takes the pod binds it. An extender with a `bindVerb` goes before all plugins. The node's kubelet then checks the pod once more.
- name: PostBind
  summary: Tells plugins that the pod is bound. Nothing can fail here.
- name: Unreserve
  summary: Undoes Reserve, last plugin first, when anything after it fails.
  text:
  - It has no list of its own in a config. Every Reserve plugin is called.
