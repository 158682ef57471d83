"""Containers, and what pods ask of a node."""

from __future__ import annotations

from .case import GPU, HUGE_PAGES, Case, Object

IMAGES = ["example.com/model:v2", "example.com/app", "example.com/tiny:1", "busybox",
          "example.com:5000/app"]


def add_defaults(case: Case) -> None:
    if case.chance(0.4):
        limit = {"type": "Container", **case.choice([
            {"defaultRequest": {"cpu": "300m", "memory": "300Mi"}},
            {"default": {"cpu": "6"}, "defaultRequest": {"cpu": "150m"}},
            {"max": {"memory": "9e9"}}])}
        case.add("v1", "LimitRange", "defaults", {"namespace": "batch"}, spec={"limits": [limit]})
    scheduling = {"nodeSelector": {"example.com/rack": "r1"},
                  "tolerations": [{"key": "gpu", "operator": "Exists"}]}
    case.add("node.k8s.io/v1", "RuntimeClass", "sandbox", handler="sandbox",
             overhead={"podFixed": {"cpu": "250m", "memory": "120Mi"}},
             **({"scheduling": scheduling} if case.chance(0.3) else {}))


def container(case: Case, name: str) -> Object:
    made: Object = {"name": name, "image": case.choice(IMAGES)}
    cpus = ["100m", "250m", "0.5", "1"]
    if "preemption" in case.features:
        cpus = ["500m", "1", "1", "1500m"]
    amounts = {"cpu": case.choice(cpus), "memory": case.choice(["128Mi", "500M", "1Gi"])}
    if case.chance(0.15, "resources"):
        amounts = {"cpu": case.choice(["3", "6", "0", "0.3333"]),
                   "memory": case.choice(["1.5Gi", "9e9", "0", "100500m"])}
    if case.chance(0.15, "resources"):
        del amounts[case.choice(["cpu", "memory"])]
    if case.chance(0.15, "resources"):
        amounts["ephemeral-storage"] = case.choice(["1Gi", "20Gi"])
    if not case.chance(0.12):
        made["resources"] = {"limits" if case.chance(0.2) else "requests": amounts}
        if case.chance(0.08, "resources"):
            made["resources"].setdefault("limits", {})[HUGE_PAGES] = case.choice(["64Mi", "1Gi"])
    if case.chance(0.12, "resources"):
        limits = made.setdefault("resources", {}).setdefault("limits", {})
        limits[GPU] = case.choice(["1", "2", "0"])
    if name in ("c0", "i0") and case.chance(0.3, "ports"):
        port = case.choice([80, 9100]) if name == "c0" else 9200
        made["ports"] = [{"containerPort": port, "hostPort": port, **case.choice([
            {}, {}, {"protocol": "UDP"}, {"hostIP": "127.0.0.1"}, {"hostIP": "127.0.0.2"},
            {"hostIP": "0.0.0.0"}])}]
    return made


def pod_level(case: Case) -> Object:
    """Containers small enough for any of the pod's own amounts, which must cover their sum."""
    def small(name: str) -> Object:
        amounts = {"cpu": case.choice(["100m", "250m"]), "memory": case.choice(["64Mi", "200M"])}
        chosen = dict(case.sample(sorted(amounts.items()), case.randint(0, 2)))
        return {"name": name, "image": case.choice(IMAGES),
                "resources": {case.choice(["requests", "requests", "limits"]): chosen}}

    amounts = {"cpu": case.choice(["800m", "1500m", "3"]), "memory": case.choice(["1Gi", "5G"])}
    resources = {side: dict(case.some(sorted(amounts.items())))
                 for side in case.some(["requests", "limits"])}
    if case.chance(0.2):
        resources.setdefault("limits", {"memory": amounts["memory"]})[HUGE_PAGES] = "512Mi"
    spec = {"containers": [small(f"c{index}") for index in range(case.randint(1, 2))],
            "resources": resources}
    if case.chance(0.3):
        spec["initContainers"] = [small("i0") | case.choice([{}, {"restartPolicy": "Always"}])]
    return spec


def pod_spec(case: Case, namespace: str) -> Object:
    if namespace != "batch" and case.chance(0.2, "resources") and case.minor >= 32:
        spec = pod_level(case)
    else:
        count = 2 if case.chance(0.25) else 1
        spec = {"containers": [container(case, f"c{index}") for index in range(count)]}
        if case.chance(0.3, "resources"):
            spec["initContainers"] = [
                container(case, f"i{index}") | case.choice([{}, {"restartPolicy": "Always"}])
                for index in range(case.randint(1, 3))]
    if case.chance(0.12, "resources"):
        spec["runtimeClassName"] = "sandbox"
    if case.chance(0.1, "ports"):
        spec["hostNetwork"] = True
        spec["containers"][0]["ports"] = [{"containerPort": case.choice([80, 9100])}]
    return spec


def resize_status(case: Case, spec: Object) -> Object:
    """What the kubelet reports while the first container is being resized."""
    def amounts() -> Object:
        return {"cpu": case.choice(["50m", "700m", "2"]), "memory": case.choice(["64Mi", "2Gi"])}

    first = spec["containers"][0]
    status: Object = {"containerStatuses": [{
        "name": first["name"], "image": first["image"], "imageID": "", "ready": True,
        "restartCount": 0, "resources": {"requests": amounts()}, "allocatedResources": amounts()}]}
    if case.chance(0.5):
        status["conditions"] = [{"type": "PodResizePending", "status": "True",
                                 "reason": case.choice(["Infeasible", "Deferred"])}]
    return status
