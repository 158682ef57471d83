"""Affinity, tolerations and spreading."""

from __future__ import annotations

from .case import APPS, HOST, NAMESPACES, PREFERRED, RACK, REQUIRED, ZONE, ZONES, Case, Object

TOLERATIONS = [
    {"operator": "Exists"}, {"key": "spot", "operator": "Exists"},
    {"key": "dedicated", "value": "x"}, {"operator": "Exists", "effect": "NoSchedule"},
    {"key": "gpu", "value": "z", "effect": "PreferNoSchedule"},
    {"key": "dedicated", "operator": "Exists", "effect": "NoExecute"},
    {"key": "node.kubernetes.io/unschedulable", "operator": "Exists"}]


def node_term(case: Case) -> Object:
    term: Object = {}
    if case.chance(0.2):
        term["matchFields"] = [
            {"key": "metadata.name", "values": [case.choice([*case.nodes[:9], "gone"])],
             "operator": case.choice(["In", "In", "NotIn"])} for _ in range(case.choice([1, 1, 2]))]
    if case.chance(0.3 if term else 0.97):
        term["matchExpressions"] = case.some([
            {"key": ZONE, "operator": case.choice(["In", "NotIn"]), "values": case.some(ZONES)},
            {"key": RACK, "operator": case.choice(["Exists", "DoesNotExist"])},
            {"key": "gen", "operator": case.choice(["Gt", "Lt"]), "values": ["3"]}])
    return term


def selector(case: Case) -> Object:
    if case.chance(0.65):
        return {"matchLabels": {"app": case.choice(APPS)}}
    apps = {"key": "app", "operator": case.choice(["In", "NotIn"]), "values": case.some(APPS)}
    tier = {"key": "tier", "operator": case.choice(["Exists", "DoesNotExist"])}
    return {"matchExpressions": case.choice([[apps], [apps], [tier], [apps, tier], []])}


def pod_term(case: Case) -> Object:
    if case.chance(0.03):
        return {"topologyKey": ZONE}
    red = {"namespaceSelector": {"matchLabels": {"team": "red"}}}
    named = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "default"}}}
    scope = case.choice([{}, {}, {}, {}, {"namespaces": case.some(NAMESPACES)},
                         {"namespaceSelector": {}}, {"matchLabelKeys": ["rev"]},
                         {"mismatchLabelKeys": ["rev"]}, red, named,
                         {"namespaces": ["default"], **red}])
    return {"labelSelector": selector(case),
            "topologyKey": case.choice([HOST, HOST, ZONE, RACK]), **scope}


def spread_constraint(case: Case, key: str) -> Object:
    hard = case.chance(0.5)
    constraint = {"maxSkew": case.choice([1, 1, 2, 3]), "topologyKey": key,
                  "whenUnsatisfiable": "DoNotSchedule" if hard else "ScheduleAnyway"}
    options = [{"nodeAffinityPolicy": "Ignore"}, {"nodeTaintsPolicy": "Honor"},
               {"minDomains": 4} if hard else {}]
    if case.chance(0.95):
        constraint["labelSelector"] = selector(case)
        options.append({"matchLabelKeys": case.choice([["rev"], ["rev", "absent"]])})
    for option in options:
        if case.chance(0.2):
            constraint |= option
    return constraint


def give_affinity(case: Case, spec: Object, pending: bool) -> None:
    affinity: Object = {}
    if pending and case.chance(0.3, "node-affinity"):
        terms = [node_term(case) for _ in range(case.randint(1, 2))]
        affinity["nodeAffinity"] = {REQUIRED: {"nodeSelectorTerms": terms}}
    if pending and case.chance(0.4, "node-affinity"):
        affinity.setdefault("nodeAffinity", {})[PREFERRED] = [
            {"weight": case.randint(1, 100), "preference": node_term(case)}
            for _ in range(case.randint(1, 3))]
    for kind in ("podAffinity", "podAntiAffinity"):
        if case.chance(0.2 if pending else 0.07, "pod-affinity"):
            affinity[kind] = {REQUIRED: [pod_term(case) for _ in range(case.choice([1, 1, 2]))]}
        if case.chance(0.25, "pod-affinity"):
            affinity.setdefault(kind, {})[PREFERRED] = [
                {"weight": case.randint(1, 100), "podAffinityTerm": pod_term(case)}
                for _ in range(case.randint(1, 2))]
    if affinity:
        spec["affinity"] = affinity


def give_rules(case: Case, spec: Object) -> None:
    """What only a pending pod needs."""
    if case.chance(0.15, "node-affinity"):
        spec["nodeSelector"] = {"disk": case.choice(["ssd", "hdd"])}
    if case.chance(0.55, "taints"):
        spec["tolerations"] = case.some(TOLERATIONS)
    if case.chance(0.5, "spread"):
        spec["topologySpreadConstraints"] = [
            spread_constraint(case, key) for key in case.some([HOST, ZONE, RACK])]
    if case.chance(0.5, "profiles"):
        spec["schedulerName"] = "second-scheduler"
    if case.chance(0.02):
        spec |= case.choice([{"schedulingGates": [{"name": "example.com/quota"}]},
                             {"schedulerName": "nobody"}])
