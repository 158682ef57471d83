"""Devices and their claims. A node sees one pool of each driver: the order of two is random."""

from __future__ import annotations

from .case import ZONE, ZONES, Case, Object, node_selector

API, GPUS, LINKS = "resource.k8s.io/v1", "gpu.example.com", "link.example.com"
HAS, SIZE = f'device.attributes["{GPUS}"]', f'device.capacity["{GPUS}"]'
EXPRESSIONS = [
    f'{HAS}.model == "a100"', f'{HAS}.model in ["t4", "h100"]',
    f'{SIZE}.memory.compareTo(quantity("40Gi")) >= 0',
    f'{HAS}.numa > 0 && !{HAS}.model.startsWith("t")',
    f'has({HAS}.shared) && {HAS}.shared', f'!("shared" in {HAS})',
    f'{HAS}.?shared.orValue(false) == false',
    f'{HAS}.firmware.isGreaterThan(semver("1.2.0"))', f'{HAS}.firmware.major() == 1',
    f'{HAS}.firmware.compareTo(semver("2.0.0")) < 0',
    f'cel.bind(g, {HAS}, g.numa % 2 == 0 && g.model.size() == 4)',
    f'{HAS}.model.matches("^[ah]1+0*$")', f'{HAS}.model.upperAscii().endsWith("100")',
    f'["a", "t"].exists(p, {HAS}.model.startsWith(p))',
    f'[0, 1, 2].filter(n, n <= {HAS}.numa).map(n, n * 2).size() < 3',
    f'{HAS}.all(key, key != "shared")', f'[1, 2].exists_one(n, n > {HAS}.numa)',
    f'{SIZE}.memory.add(quantity("8Gi")).isLessThan(quantity("50G"))',
    f'{SIZE}.memory.asInteger() / 1073741824 > 20',
    f'{HAS}.numa == 0 ? {HAS}.model.contains("4") : {HAS}.model.substring(1) == "100"',
    f'{HAS}.model.split("1")[0] != "a"', f'string({HAS}.numa) == "1"',
    f'{HAS}.shared || true', 'device.attributes["example.com"].vendor == "acme"',
    'size(device.attributes["nowhere.example.com"]) == 0']


def cel(expression: str) -> Object:
    return {"cel": {"expression": expression}}


def add_classes(case: Case) -> None:
    is_gpu = cel(f'device.driver == "{GPUS}"')
    case.add(API, "DeviceClass", "gpu", spec={"selectors": [is_gpu]})
    case.add(API, "DeviceClass", "large", spec={"selectors": [is_gpu, cel(EXPRESSIONS[2])]})
    case.add(API, "DeviceClass", "link", spec={"selectors": [cel(f'device.driver == "{LINKS}"')]})
    reach = case.choice([{"allNodes": True},
                         {"nodeSelector": node_selector(ZONE, *case.some(ZONES))}])
    case.add(API, "ResourceSlice", "links", spec={
        "driver": LINKS, **reach, "devices": [{"name": f"link-{index}"} for index in range(3)],
        "pool": {"name": "fabric", "generation": 1, "resourceSliceCount": 1}})


def add_node_devices(case: Case, node: str) -> None:
    model, memory = case.choice([("t4", "16Gi"), ("a100", "40Gi"), ("h100", "80Gi")])
    common = {"model": {"string": model}, "example.com/vendor": {"string": "acme"},
              "firmware": {"version": case.choice(["1.2.0", "1.10.3", "2.0.0-rc.1", "2.1.0"])}}
    devices = [{"name": f"gpu-{index}", "capacity": {"memory": {"value": memory}},
                "attributes": {**common, "numa": {"int": index // 2}, **case.choice([
                    {}, {"shared": {"bool": case.chance(0.5)}}])}}
               for index in range(case.choice([2, 4, 6]))]
    for generation in (2, 1) if case.chance(0.15) else (2,):
        case.add(API, "ResourceSlice", f"{node}-gpus-{generation}", spec={
            "driver": GPUS, "nodeName": node, "devices": devices[:None if generation == 2 else 1],
            "pool": {"name": node, "generation": generation, "resourceSliceCount": 1}})
    if case.chance(0.25):
        result = {"request": "gpu", "driver": GPUS, "pool": node, "device": "gpu-1"}
        here = {"nodeSelectorTerms": [{"matchFields": [
            {"key": "metadata.name", "operator": "In", "values": [node]}]}]}
        case.add(API, "ResourceClaim", f"held-on-{node}", {"namespace": "default"},
                 spec={"devices": {"requests": [
                     {"name": "gpu", "exactly": {"deviceClassName": "gpu"}}]}},
                 status={"allocation": {"devices": {"results": [result]}, "nodeSelector": here}})


def gpu_request(case: Case, name: str, may_fail: bool) -> Object:
    wanted: Object = {"deviceClassName": case.choice(["gpu", "gpu", "gpu", "large"])}
    wanted |= {"allocationMode": "All"} if case.chance(0.1) else {"count": case.choice([1, 1, 2])}
    if case.chance(0.7):
        wanted["selectors"] = [cel(expression) for expression in case.some(EXPRESSIONS)]
    if may_fail and case.chance(0.06):
        wanted |= case.choice([{"selectors": [cel(f"{HAS}.absent == 1")]},
                               {"deviceClassName": "absent"}])
    if case.chance(0.2):
        return {"name": name, "firstAvailable": [
            {"name": "best", **wanted}, {"name": "any", "deviceClassName": "gpu"}]}
    return {"name": name, "exactly": wanted}


def pod_claim(case: Case, entry: str, name: str, namespace: str) -> Object:
    if case.chance(0.2) and (others := case.existing("ResourceClaim", namespace)):
        return {"name": entry, "resourceClaimName": case.choice(others)["metadata"]["name"]}
    # A claim made from a template gets a random name, which an error would quote.
    is_template = case.chance(0.5)
    requests = [gpu_request(case, request, may_fail=not is_template)
                for request in ["gpu", "more"][:case.choice([1, 1, 1, 2])]]
    devices: Object = {"requests": requests}
    takes_all = any(wanted.get("allocationMode") == "All" for request in requests
                    for wanted in request.get("firstAvailable") or [request["exactly"]])
    if case.chance(0.3) and not (is_template and takes_all):
        devices["constraints"] = [{"matchAttribute": f"{GPUS}/{case.choice(['numa', 'shared'])}",
                                   "requests": [request["name"] for request in requests]}]
    if case.chance(0.15):
        requests.append({"name": "link", "exactly": {"deviceClassName": "link"}})
    elif case.chance(0.08):
        devices = {"requests": [{"name": "link", "exactly": {"deviceClassName": "link"}}]}
    meta = {"namespace": namespace}
    if is_template:
        case.add(API, "ResourceClaimTemplate", name, meta, spec={"spec": {"devices": devices}})
        return {"name": entry, "resourceClaimTemplateName": name}
    case.add(API, "ResourceClaim", name, meta, spec={"devices": devices})
    return {"name": entry, "resourceClaimName": name}


def pod_claims(case: Case, pod: str, namespace: str) -> list[Object]:
    claims = [pod_claim(case, entry, f"{pod}-{entry}", namespace)
              for entry in ["gpu", "extra"][:2 if case.chance(0.12) else 1]]
    names = [claim.get("resourceClaimName") for claim in claims]
    return claims[:1] if names[0] and names[0] == names[-1] else claims
