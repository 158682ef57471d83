"""Puts nodes, pods and the objects around them together."""

from __future__ import annotations

from . import devices, placement, resources, storage
from .case import (APPS, BETA_ZONE, GPU, HOST, HUGE_PAGES, LONG_AGO, NAMESPACES, RACK, REGION, ZONE,
                   ZONES, Case, Object)

IMAGE_MEGABYTES = {"example.com/model:v2": 1900, "example.com/app:latest": 420,
                   "example.com/tiny:1": 30, "example.com:5000/app:latest": 700}
PRIORITIES = {"low": 10, "medium": 100, "high": 1000, "urgent": 5000}
OWNERS = {"front": ("apps/v1", "ReplicaSet"), "back": ("apps/v1", "ReplicaSet"),
          "legacy": ("v1", "ReplicationController")}
PREEMPTED = {"type": "DisruptionTarget", "status": "True", "reason": "PreemptionByScheduler"}


def add_priorities(case: Case) -> None:
    api = "scheduling.k8s.io/v1"
    default = case.choice([None, "medium"])
    for name, value in PRIORITIES.items():
        case.add(api, "PriorityClass", name, value=value, globalDefault=name == default)
    case.add(api, "PriorityClass", "polite", value=2000, preemptionPolicy="Never")
    for app in case.some(APPS):
        selector = placement.selector(case) if case.chance(0.3) else {"matchLabels": {"app": app}}
        status = {"disruptionsAllowed": case.randint(0, 2), "currentHealthy": 2,
                  "desiredHealthy": 1, "expectedPods": 2}
        if case.chance(0.3):
            status["disruptedPods"] = {f"running-{index}": LONG_AGO for index in range(4)}
        case.add("policy/v1", "PodDisruptionBudget", app,
                 spec={"minAvailable": 1, "selector": selector}, status=status)


def add_foundation(case: Case) -> None:
    for name in NAMESPACES[1:]:
        case.add("v1", "Namespace", name, {"labels": {"team": case.choice(["red", "blue"])}})
    if "spread" in case.features:
        for name, labels in case.some([("web", {"app": "web"}), ("r1", {"rev": "r1"})]):
            case.add("v1", "Service", name, spec={"selector": labels, "ports": [{"port": 80}]})
    for feature, add in (("resources", resources.add_defaults), ("preemption", add_priorities),
                         ("volumes", storage.add_classes), ("devices", devices.add_classes)):
        if feature in case.features:
            add(case)


def node_status(case: Case) -> Object:
    cores = ["2", "3920m", "8", "16"]
    if "preemption" in case.features:
        cores = ["4", "8"] if "volumes" in case.features else ["3", "4", "4"]
    room = {"cpu": case.choice(cores), "memory": case.choice(["4Gi", "7900Mi", "16G", "32Gi"]),
            "pods": "4" if case.chance(0.15, "resources") else "110"}
    for resource, amounts in ((GPU, ["0", "1", "4", "8"]), ("ephemeral-storage", ["10Gi", "90G"]),
                              (HUGE_PAGES, ["0", "1Gi", "4Gi"])):
        if case.chance(0.55, "resources"):
            room[resource] = case.choice(amounts)
    status: Object = {"capacity": room}
    if not case.chance(0.1, "resources"):
        status["allocatable"] = dict(room)
    if case.chance(0.6, "images"):
        status["images"] = [{"names": [image], "sizeBytes": IMAGE_MEGABYTES[image] * 10**6}
                            for image in case.some(list(IMAGE_MEGABYTES), 3)]
    return status


def add_node(case: Case, name: str) -> None:
    labels = {"disk": case.choice(["ssd", "hdd"]), "gen": case.choice([*"12345", "new"])}
    if not case.chance(0.04, "spread"):
        labels[HOST] = name if case.chance(0.96) else case.nodes[0]
    for key, probability, values in ((ZONE, 0.9, ZONES), (RACK, 0.7, ["r1", "r2", "r3", "r4"]),
                                     (BETA_ZONE, 0.1, ZONES), (REGION, 0.2, ["east", "west"])):
        if case.chance(probability):
            labels[key] = case.choice(values)
    spec: Object = {}
    if case.chance(0.5, "taints"):
        effects = ["NoSchedule", "PreferNoSchedule", "PreferNoSchedule", "NoExecute"]
        spec["taints"] = [
            {"key": key, "value": case.choice(["x", "z"]), "effect": case.choice(effects)}
            for key in case.some(["dedicated", "spot", "gpu"])]
    if case.chance(0.08, "taints"):
        spec["unschedulable"] = True
    # Schedlab gives a hand-written node the hostname label, but takes a stored one as it is.
    stored = {} if HOST in labels else {"uid": f"uid-of-{name}", "creationTimestamp": LONG_AGO}
    case.add("v1", "Node", name, {"labels": labels, **stored}, spec=spec, status=node_status(case))
    if "volumes" in case.features:
        storage.add_node_storage(case, name, labels)
    if case.chance(0.8, "devices"):
        devices.add_node_devices(case, name)


def pod_metadata(case: Case) -> Object:
    meta: Object = {"namespace": case.choice(NAMESPACES) if case.chance(0.3) else "default",
                    "labels": {"app": case.choice(APPS), "rev": case.choice(["r1", "r2"])}}
    if case.chance(0.3):
        meta["labels"]["tier"] = "gold"
    if meta["namespace"] == "default" and case.chance(0.5, "owners"):
        name, (api, kind) = case.choice(list(OWNERS.items()))
        meta["labels"]["owner"] = name
        meta["ownerReferences"] = [{"apiVersion": api, "kind": kind, "name": name,
                                    "uid": f"uid-of-{name}", "controller": True}]
    return meta


def add_pod(case: Case, name: str, node: str | None) -> Object:
    meta = pod_metadata(case)
    namespace = meta["namespace"]
    spec = resources.pod_spec(case, namespace)
    placement.give_affinity(case, spec, pending=not node)
    if case.chance(0.93, "preemption"):
        classes = ["low", "low", "medium", "high"] if node else [*PRIORITIES, "polite"]
        spec["priorityClassName"] = case.choice(classes)
    if case.chance((0.6 if node else 0.9) if "many-volumes" in case.features else 0.3, "volumes"):
        spec["volumes"] = [storage.volume(case, f"{name}-{index}", namespace, running=bool(node))
                           for index in range(case.choice([1, 1, 1, 2, 2, 3]))]
    if not node:
        placement.give_rules(case, spec)
        if case.chance(0.85, "devices"):
            spec["resourceClaims"] = devices.pod_claims(case, name, namespace)
        return case.add("v1", "Pod", name, meta, spec=spec)
    minutes, seconds = divmod(case.unique(), 60)
    status = {"phase": "Running", "startTime": f"2026-01-01T00:{minutes:02d}:{seconds:02d}Z"}
    if case.chance(0.07, "resources"):
        status["phase"] = case.choice(["Succeeded", "Failed"])
    elif case.chance(0.1, "resources"):
        status |= resources.resize_status(case, spec)
    elif case.chance(0.08):
        meta["deletionTimestamp"] = LONG_AGO
        status["conditions"] = case.choice([[], [PREEMPTED]])
    return case.add("v1", "Pod", name, meta, spec=spec | {"nodeName": node}, status=status)


def nominate(case: Case, pod: Object) -> None:
    """Only for the head of the queue: the recorder makes each pod when its turn comes."""
    if "preemption" in case.features:
        pod["spec"]["priorityClassName"] = "urgent"
    if case.chance(0.6):
        pod["spec"].pop("resources", None)
        pod["spec"]["containers"][0]["resources"] = {"requests": {"cpu": "2"}}
    leaving = [item["spec"]["nodeName"] for item in case.objects
               if item["kind"] == "Pod" and "deletionTimestamp" in item["metadata"]]
    if "schedulingGates" not in pod["spec"]:
        pod["status"] = {"nominatedNodeName": case.choice([*leaving, case.choice(case.nodes)])}


def add_owners(case: Case) -> None:
    """Each has just the pods that it wants, since no controller runs during a recording."""
    active = [pod["metadata"]["labels"].get("owner") for pod in case.existing("Pod", "default")
              if "deletionTimestamp" not in pod["metadata"]
              and pod.get("status", {}).get("phase", "Running") == "Running"]
    for name, (api, kind) in OWNERS.items():
        labels = {"owner": name}
        case.add(api, kind, name, {"uid": f"uid-of-{name}"}, spec={
            "replicas": active.count(name),
            "selector": {"matchLabels": labels} if kind == "ReplicaSet" else labels,
            "template": {"metadata": {"labels": labels},
                         "spec": {"containers": [{"name": "main", "image": "busybox"}]}}})


def build(case: Case) -> list[Object]:
    add_foundation(case)
    for name in case.nodes:
        add_node(case, name)
    count = len(case.nodes)
    for index in range(count * 3 if "preemption" in case.features else min(count * 2, 30)):
        add_pod(case, f"running-{index}", case.choice(case.nodes))
    pending = [add_pod(case, f"pending-{index}", None)
               for index in range(6 if "sampling" in case.features else 14)]
    if case.chance(0.6 if "preemption" in case.features else 0.15):
        nominate(case, pending[0])
    if "owners" in case.features:
        add_owners(case)
    return case.objects
