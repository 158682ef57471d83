"""The cluster being built, and the vocabulary that all subjects share."""

from __future__ import annotations

import random
from typing import Any

Object = dict[str, Any]

HOST, ZONE, RACK = "kubernetes.io/hostname", "topology.kubernetes.io/zone", "example.com/rack"
REGION = "topology.kubernetes.io/region"
BETA_ZONE = "failure-domain.beta.kubernetes.io/zone"
GPU, HUGE_PAGES = "nvidia.com/gpu", "hugepages-2Mi"
ZONES, APPS, NAMESPACES = ["a", "b", "c"], ["web", "db", "cache"], ["default", "shop", "batch"]
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
LONG_AGO = "2026-01-02T00:00:00Z"


class Case(random.Random):
    """One random cluster that exercises the given features."""

    def begin(self, features: set[str], minor: int) -> None:
        self.features = features
        self.minor = minor
        self.objects: list[Object] = []
        self.serial = 0
        count = self.randint(130, 260) if "sampling" in features else self.randint(4, 9)
        self.nodes = [f"node-{index:03d}" for index in range(count)]

    def chance(self, probability: float, feature: str | None = None) -> bool:
        return (feature is None or feature in self.features) and self.random() < probability

    def some(self, items: list[Any], most: int = 2) -> list[Any]:
        return self.sample(items, self.randint(1, most))

    def unique(self) -> int:
        """Distinct sizes and start times keep the real scheduler from choosing at random."""
        self.serial += 1
        return self.serial

    def add(self, api: str, kind: str, name: str, meta: Object | None = None,
            **body: Any) -> Object:
        self.objects.append({"apiVersion": api, "kind": kind,
                             "metadata": {"name": name, **(meta or {})}, **body})
        return self.objects[-1]

    def existing(self, kind: str, namespace: str | None = None) -> list[Object]:
        return [item for item in self.objects
                if item["kind"] == kind and item["metadata"].get("namespace") == namespace]


def node_selector(key: str, *values: str) -> Object:
    return {"nodeSelectorTerms": [{"matchExpressions": [
        {"key": key, "operator": "In", "values": list(values)}]}]}
