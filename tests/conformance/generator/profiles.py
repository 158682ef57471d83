"""KubeSchedulerConfigurations."""

from __future__ import annotations

from .case import GPU, HOST, HUGE_PAGES, PREFERRED, REQUIRED, ZONE, Case, Object
from .placement import node_term

RESOURCES = ["cpu", "memory", "ephemeral-storage", GPU, HUGE_PAGES]
VOLUME_FILTERS = ["VolumeRestrictions", "NodeVolumeLimits", "VolumeBinding", "VolumeZone"]
PRE_FILTERS = ["NodeAffinity", "NodePorts", "NodeResourcesFit", "PodTopologySpread",
               "InterPodAffinity", *VOLUME_FILTERS]
FILTERS = ["NodeUnschedulable", "TaintToleration", *PRE_FILTERS]
PRE_SCORES = ["TaintToleration", "NodeAffinity", "NodeResourcesFit", "PodTopologySpread",
              "InterPodAffinity", "NodeResourcesBalancedAllocation", "VolumeBinding"]
SCORES = [*PRE_SCORES[:-1], "ImageLocality"]


def named(*plugins: str) -> list[Object]:
    return [{"name": plugin} for plugin in plugins]


def fit_arguments(case: Case) -> Object:
    strategy: Object = {
        "type": case.choice(["LeastAllocated", "MostAllocated", "RequestedToCapacityRatio"]),
        "resources": [{"name": resource, "weight": case.randint(1, 5)}
                      for resource in case.some(RESOURCES, 4)]}
    if strategy["type"] == "RequestedToCapacityRatio":
        strategy["requestedToCapacityRatio"] = {"shape": [
            {"utilization": point, "score": case.randint(0, 10)}
            for point in sorted(case.sample(range(0, 101, 10), case.randint(1, 4)))]}
    return {"scoringStrategy": strategy, **case.choice([
        {}, {}, {}, {"ignoredResources": [GPU, HUGE_PAGES]},
        {"ignoredResourceGroups": ["nvidia.com"]}])}


def arguments(case: Case) -> list[Object]:
    optional = {
        "NodeResourcesBalancedAllocation": {"resources": [
            {"name": resource, "weight": 1} for resource in case.some(RESOURCES, 4)]},
        "InterPodAffinity": {"hardPodAffinityWeight": case.randint(0, 100),
                             "ignorePreferredTermsOfExistingPods": case.chance(0.5)},
        "NodeAffinity": {"addedAffinity": case.choice([
            {PREFERRED: [{"weight": 50, "preference": node_term(case)}]},
            {REQUIRED: {"nodeSelectorTerms": [node_term(case), node_term(case)]}}])},
        "PodTopologySpread": {"defaultingType": "List", "defaultConstraints": [
            {"maxSkew": 1, "topologyKey": key,
             "whenUnsatisfiable": case.choice(["DoNotSchedule", "ScheduleAnyway"])}
            for key in case.some([HOST, ZONE])]}}
    chosen = {"NodeResourcesFit": fit_arguments(case)}
    chosen |= {plugin: value for plugin, value in optional.items() if case.chance(0.45)}
    return [{"name": plugin, "args": value} for plugin, value in chosen.items()]


def single_points(case: Case) -> Object:
    """Plugins moved or switched off at one point, which some survive and some do not."""
    filters = VOLUME_FILTERS if "volumes" in case.features and case.chance(0.7) else PRE_FILTERS
    choices = {
        "preFilter": {"disabled": named(case.choice(filters))},
        "filter": case.choice([{"disabled": named(case.choice(FILTERS))},
                               {"enabled": named(*case.some(FILTERS, 4))}]),
        "preScore": {"disabled": named(case.choice(PRE_SCORES))},
        "postFilter": {"disabled": named(case.choice(["DefaultPreemption", "*"]))},
        "score": {"disabled": named("*"),
                  "enabled": named(*case.sample(SCORES, case.randint(0, 2)))}}
    return {point: choices[point] for point in case.some(list(choices))}


def profile(case: Case, name: str) -> Object:
    first, second, third = case.sample(SCORES, 3)
    plugins = {"score": {"enabled": [{"name": first, "weight": case.randint(1, 9)}],
                         "disabled": named(second)},
               "multiPoint": case.choice([{"disabled": named(third)},
                                          {"enabled": [{"name": third, "weight": 4}]}])}
    if name != "default-scheduler" and case.chance(1, "single-points"):
        plugins |= single_points(case)
    return {"schedulerName": name, "plugins": plugins, "pluginConfig": arguments(case)}


def configuration(case: Case) -> Object | None:
    config: Object = {}
    if "sampling" in case.features:
        # With several workers, which nodes are found first is a race.
        config |= {"parallelism": 1, "percentageOfNodesToScore": case.choice([0, 10, 60])}
    if "profiles" in case.features:
        config["profiles"] = [profile(case, name)
                              for name in ("default-scheduler", "second-scheduler")]
        if "sampling" in case.features:
            config["profiles"][1]["percentageOfNodesToScore"] = case.choice([0, 75, 100])
    return {"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration",
            **config} if config else None
