"""Taints, partitions, shared capacity and extended resources. Before 1.36 they need GATES."""

from __future__ import annotations

from .case import HOST, Case, Object
from .devices import API, GPUS, cel

GATES = ",".join(f"DRA{name}=true" for name in (
    "DeviceTaints", "PartitionableDevices", "ConsumableCapacity", "ExtendedResource"))
RESOURCE, TAINTS = "example.com/gpu", ["example.com/hot", "example.com/old"]
POLICIES = [
    None, {"default": "8Gi", "validValues": ["8Gi", "16Gi", "32Gi"]}, {"default": "4Gi"},
    {"default": "10Gi", "validRange": {"min": "5Gi", "step": "5Gi"}},
    {"default": "6Gi", "validRange": {"min": "6Gi", "max": "20Gi"}}]


def counters(**amounts: int) -> Object:
    return {name: {"value": str(amount)} for name, amount in amounts.items()}


def device(case: Case, name: str, card: int, memory: int) -> Object:
    made: Object = {"name": name, "capacity": {"memory": {"value": f"{memory}Gi"}},
                    "attributes": {"card": {"int": card}}}
    if case.chance(0.2):
        made["taints"] = [{"key": key, "value": case.choice(["a", "b"]), "effect": "NoSchedule"}
                          for key in case.some(TAINTS)]
    return made


def partitioned(case: Case) -> tuple[list[Object], list[Object]]:
    sets, devices = [], []
    for card in range(case.randint(1, 2)):
        sets.append({"name": f"card-{card}", "counters": counters(memory=40, cores=4)})
        for index, cores in enumerate(case.sample([4, 2, 2, 1, 1, 1], 5)):
            devices.append(device(case, f"gpu-{card}-{index}", card, 10 * cores))
            devices[-1]["consumesCounters"] = [{
                "counterSet": f"card-{card}", "counters": counters(memory=10 * cores, cores=cores)}]
    return sets, devices


def whole_or_shared(case: Case, is_shared: bool) -> list[Object]:
    devices = [device(case, f"gpu-{index}", index // 2, 40) for index in range(case.randint(2, 4))]
    policy = case.choice(POLICIES)
    for each in devices if is_shared else []:
        each["allowMultipleAllocations"] = True
        each["capacity"]["memory"] |= {"requestPolicy": policy} if policy else {}
    return devices


def add_node(case: Case, name: str) -> None:
    room = {"cpu": str(8 + 4 * case.unique()), "memory": "64Gi", "pods": "110"}
    room |= {RESOURCE: str(case.randint(0, 2))} if case.chance(0.25) else {}
    case.add("v1", "Node", name, {"labels": {HOST: name}},
             status={"capacity": room, "allocatable": room})
    shape = case.choice(["whole", "shared", "shared", "partitioned", "partitioned"])
    sets, devices = (partitioned(case) if shape == "partitioned"
                     else ([], whole_or_shared(case, shape == "shared")))
    parts: list[Object] = [{"devices": devices}]
    if sets and case.minor >= 35:
        parts.append({"sharedCounters": sets})
    elif sets:
        parts[0]["sharedCounters"] = sets
    for index, part in enumerate(parts):
        case.add(API, "ResourceSlice", f"{name}-{index}", spec={
            "driver": GPUS, "nodeName": name, **part,
            "pool": {"name": name, "generation": 1, "resourceSliceCount": len(parts)}})


def wanted(case: Case) -> Object:
    asked: Object = {"deviceClassName": "gpu", "count": case.choice([1, 1, 1, 2])}
    if case.chance(0.6):
        asked["capacity"] = {"requests": {"memory": f"{case.choice([3, 7, 10, 18, 33])}Gi"}}
    if case.chance(0.2):
        asked["selectors"] = [cel(f'device.attributes["{GPUS}"].card == {case.randint(0, 1)}')]
    if case.chance(0.35):
        asked["tolerations"] = [{"key": key, **case.choice([{"operator": "Exists"}, {"value": "a"}])}
                                for key in case.some(TAINTS)]
    return asked


def add_pod(case: Case, name: str) -> None:
    container: Object = {"name": "main", "image": "app", "resources": {"requests": {"cpu": "1"}}}
    spec: Object = {"containers": [container]}
    if case.chance(0.25):
        container["resources"]["limits"] = {RESOURCE: str(case.randint(1, 2))}
    if "limits" not in container["resources"] or case.chance(0.2):
        requests = [{"name": request, "exactly": wanted(case)} if case.chance(0.8) else
                    {"name": request, "firstAvailable": [
                        {"name": "best", **wanted(case)}, {"name": "next", **wanted(case)}]}
                    for request in ["one", "two"][:case.choice([1, 1, 2])]]
        devices: Object = {"requests": requests}
        if case.chance(0.3):
            kind = case.choice(["matchAttribute", "distinctAttribute"])
            devices["constraints"] = [{kind: f"{GPUS}/card"}]
        case.add(API, "ResourceClaim", name, {"namespace": "default"}, spec={"devices": devices})
        spec["resourceClaims"] = [{"name": "gpu", "resourceClaimName": name}]
    case.add("v1", "Pod", name, {"namespace": "default"}, spec=spec)


def build(case: Case) -> list[Object]:
    case.add(API, "DeviceClass", "gpu", spec={
        "selectors": [cel(f'device.driver == "{GPUS}"')], "extendedResourceName": RESOURCE})
    for node in case.nodes[:5]:
        add_node(case, node)
    for index in range(22):
        add_pod(case, f"pod-{index:02d}")
    return case.objects
