"""Clusters of N nodes with a few pods or events for each, so that the answer grows in step with N."""

from __future__ import annotations

from typing import Any, Callable, NamedTuple

from workloads import DEVICES, HOST, ZONE, Object, manifest

POOL = "cloud.google.com/gke-nodepool"
URGENT = manifest("scheduling.k8s.io/v1", "PriorityClass", "urgent", value=1000)


class Shape(NamedTuple):
    cluster: Callable[[int], list[Object]]
    size: int
    command: str = "simulate"


def labelled(item: Object, labels: Object) -> Object:
    item["metadata"]["labels"] = labels
    return item


def node(index: int, prefix: str = "node", cpu: int = 4) -> Object:
    name, room = f"{prefix}-{index}", {"cpu": str(cpu), "memory": "64Gi", "pods": "110"}
    return labelled(manifest("v1", "Node", name, status={"capacity": room, "allocatable": room}),
                    {HOST: name, ZONE: f"zone-{index % 3}", POOL: "main"})


def nodes(count: int) -> list[Object]:
    return [node(index) for index in range(count)]


def pod_spec(cpu: str, version: int = 1, port: int = 0, **spec: Any) -> Object:
    ports = [{"containerPort": port, "hostPort": port}] if port else []
    return {"containers": [{"name": "main", "image": f"example.com/app:{version}", "ports": ports,
                            "resources": {"requests": {"cpu": cpu}}}], **spec}


def pod(name: str, app: str, cpu: str, **spec: Any) -> Object:
    return labelled(manifest("v1", "Pod", name, spec=pod_spec(cpu, **spec)), {"app": app})


def selector(app: str) -> Object:
    return {"matchLabels": {"app": app}}


def workload(kind: str, name: str, template: Object, **spec: Any) -> Object:
    return manifest("apps/v1", kind, name, spec={
        "selector": selector(name), "template": {"metadata": {"labels": {"app": name}}, "spec": template}, **spec})


def budget(app: str, **spec: Any) -> Object:
    return manifest("policy/v1", "PodDisruptionBudget", app, spec={"selector": selector(app), **spec})


def apart_from(app: str) -> Object:
    return {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [
        {"topologyKey": HOST, "labelSelector": selector(app)}]}}


def over_zones(app: str) -> list[Object]:
    return [{"maxSkew": 1, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": selector(app)}]


def scenario(events: list[tuple[int, Object]]) -> Object:
    return {"apiVersion": "schedlab/v1", "kind": "Scenario",
            "spec": {"events": [{"at": f"{seconds}s", **verb} for seconds, verb in events]}}


def each_minute(verbs: list[Object]) -> Object:
    return scenario([(60 * (index + 1), verb) for index, verb in enumerate(verbs)])


def rollout(n: int, kind: str, **spec: Any) -> list[Object]:
    old, new = (workload(kind, "web", pod_spec("1", version, nodeSelector={POOL: "main"}), **spec)
                for version in (1, 2))
    return [*nodes(n), old, scenario([(60, {"apply": new})])]


def job_in_waves(n: int) -> list[Object]:
    template = {"metadata": {"annotations": {"schedlab/runs-for": "1m"}}, "spec": pod_spec("1", restartPolicy="Never")}
    return [*nodes(n), manifest("batch/v1", "Job", "work", spec={
        "completions": 2 * n, "parallelism": 5, "completionMode": "Indexed", "template": template})]


def under_a_quota(n: int) -> list[Object]:
    quota = manifest("v1", "ResourceQuota", "team", spec={"hard": {"requests.cpu": str(n)}})
    return [*nodes(n), quota,
            *(workload("Deployment", f"app-{index}", pod_spec("1"), replicas=2) for index in range(n)),
            each_minute([{"delete": {"kind": "Deployment", "name": f"app-{index}"}} for index in range(n // 2)])]


def shared_devices(n: int) -> list[Object]:
    slices = [manifest(DEVICES, "ResourceSlice", f"fabric-{part:04}", spec={
        "driver": "fabric.example.com", "allNodes": True,
        "pool": {"name": "fabric", "generation": 1, "resourceSliceCount": n // 25},
        "devices": [{"name": f"card-{part}-{index}"} for index in range(100)]}) for part in range(n // 25)]
    template = manifest(DEVICES, "ResourceClaimTemplate", "cards", spec={
        "spec": {"devices": {"requests": [{"name": "cards", "exactly": {"deviceClassName": "card", "count": 4}}]}}})
    claims = [{"name": "cards", "resourceClaimTemplateName": "cards"}]
    return [*nodes(n), *slices, manifest(DEVICES, "DeviceClass", "card", spec={}), template,
            *(pod(f"user-{index}", "user", "1", resourceClaims=claims) for index in range(n))]


def arrivals_behind_backlog(n: int) -> list[Object]:
    return [*nodes(n), *(pod(f"large-{index}", "large", "8") for index in range(n)),
            each_minute([{"create": pod(f"small-{index}", "small", "1")} for index in range(n)])]


def irrelevant_events(n: int) -> list[Object]:
    return [*nodes(n), *(pod(f"stuck-{index}", "stuck", "1", nodeSelector={"disk": "nvme"}) for index in range(n)),
            each_minute([{"taint": {"node": f"node-{index}", "key": "old", "effect": "PreferNoSchedule"}}
                         for index in range(n)])]


def preemption_with_budgets(n: int) -> list[Object]:
    apps = [f"app-{index}" for index in range(4 * n)]
    return [*nodes(n), URGENT, *(budget(app, minAvailable=0) for app in apps),
            *(pod(app, app, "1", nodeName=f"node-{index // 4}") for index, app in enumerate(apps)),
            each_minute([{"create": pod(f"urgent-{index}", "urgent", "4", priorityClassName="urgent")}
                         for index in range(n)])]


def preemption(n: int, cpu: str, port: int = 0, **rules: Any) -> list[Object]:
    """Each node has a pod in the way of an urgent one, and four that can stay."""
    return [*nodes(n), URGENT,
            *(pod(f"old-{index}", "old", cpu, port=port, nodeName=f"node-{index}") for index in range(n)),
            *(pod(f"other-{index}", "other", "100m", nodeName=f"node-{index // 4}") for index in range(4 * n)),
            *(pod(f"urgent-{index}", "urgent", cpu, port=port, priorityClassName="urgent", **rules)
              for index in range(n))]


def served(n: int, cpu: str = "1") -> list[Object]:
    """An agent and two replicas for each node, in applications of ten that each have a budget."""
    apps = [f"app-{index}" for index in range(n // 5)]
    return [*nodes(n), workload("DaemonSet", "agent", pod_spec("100m")),
            *(workload("Deployment", app, pod_spec(cpu), replicas=10) for app in apps),
            *(budget(app, maxUnavailable=1) for app in apps)]


def nodes_replaced(n: int) -> list[Object]:
    events: list[tuple[int, Object]] = []
    for index in range(n):
        start, old = 120 * (index + 1), f"node-{index}"
        events += [(start, {"create": node(index, "new")}),
                   (start + 10, {"taint": {"node": old, "key": "retired", "effect": "NoExecute"}}),
                   (start + 60, {"delete": {"kind": "Node", "name": old}})]
    return [*served(n), scenario(events)]


def one_on_each(n: int, **rules: Any) -> list[Object]:
    return [*nodes(n), *(pod(f"web-{index}", "web", "170m", nodeName=f"node-{index}", **rules) for index in range(n))]


def overfull(n: int) -> list[Object]:
    return [*nodes(n), workload("Deployment", "web", pod_spec("3"), replicas=2 * n)]


ONE_BY_ONE = {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}
SHAPES = {
    "deployment-rollout": Shape(lambda n: rollout(n, "Deployment", replicas=n, strategy=ONE_BY_ONE), 500),
    "statefulset-rollout": Shape(lambda n: rollout(n, "StatefulSet", replicas=n, serviceName="web"), 500),
    "daemonset-rollout": Shape(lambda n: rollout(n, "DaemonSet"), 500),
    "job-in-waves": Shape(job_in_waves, 500),
    "under-a-quota": Shape(under_a_quota, 100),
    "shared-devices": Shape(shared_devices, 100),
    "arrivals-behind-backlog": Shape(arrivals_behind_backlog, 100),
    "irrelevant-events": Shape(irrelevant_events, 100),
    "preemption-with-budgets": Shape(preemption_with_budgets, 150),
    "preemption-for-ports": Shape(lambda n: preemption(n, "1", 8080, affinity=apart_from("old")), 100),
    "preemption-apart": Shape(lambda n: preemption(n, "3", affinity=apart_from("urgent")), 100),
    "preemption-spread": Shape(lambda n: preemption(n, "3", topologySpreadConstraints=over_zones("urgent")), 100),
    "nodes-replaced": Shape(nodes_replaced, 150),
    "drain": Shape(served, 150, "drain --zone zone-0"),
    "upgrade": Shape(served, 150, "upgrade --pool main"),
    "survive-node": Shape(served, 150, "check --survive node"),
    "plan-fewer": Shape(served, 150, "plan"),
    "plan-more": Shape(overfull, 300, "plan"),
    "nodes-like": Shape(overfull, 300, "capacity --nodes-like node-0"),
    "capacity": Shape(one_on_each, 500, "capacity default/web-0"),
    "capacity-spread": Shape(lambda n: one_on_each(n, topologySpreadConstraints=over_zones("web")), 150,
                             "capacity default/web-0"),
}


def stuck_workload(number: int) -> Object:
    """Five faults take turns."""
    name = f"stuck-{number}"
    template = (pod_spec("40"), pod_spec("15"), pod_spec("1", nodeSelector={ZONE: "zone1"}),
                pod_spec("1", nodeSelector={POOL: "main", "disk": "nvme"}),
                pod_spec("1", affinity={"podAffinity": apart_from("absent")["podAntiAffinity"]}))[number % 5]
    return workload("Deployment", name, template, replicas=3)


def largest_cluster() -> list[Object]:
    """5,000 nodes, a little over half full with 150,000 pods of 6,000 ReplicaSets, and 50 stuck Deployments."""
    items = [node(index, cpu=16) for index in range(5000)]
    for number in range(6000):
        app, cpu = f"app-{number}", f"{100 + number * 37 % 400}m"
        owner = workload("ReplicaSet", app, pod_spec(cpu), replicas=25)
        owner["metadata"]["uid"] = app
        items.append(owner)
        for replica in range(25):
            items.append(pod(f"{app}-{replica}", app, cpu, nodeName=f"node-{(number * 25 + replica) % 5000}"))
            items[-1]["metadata"]["ownerReferences"] = [
                {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": app, "uid": app, "controller": True}]
    return items + [stuck_workload(number) for number in range(50)]


def among_bystanders(shape: str, per_node: int, has_urgent: bool) -> list[Object]:
    """A shape of preemption on 3,000 nodes, beside 1,000 full nodes whose pods cannot be evicted."""
    contested = [item for item in SHAPES[shape].cluster(3000)
                 if has_urgent or not item["metadata"]["name"].startswith("urgent-")]
    return [*contested, *(node(index, "far") for index in range(1000)),
            *(pod(f"far-{index}", f"far-{index // 25}", f"{4000 // per_node}m", nodeName=f"far-{index % 1000}",
                  priorityClassName="urgent") for index in range(1000 * per_node))]
