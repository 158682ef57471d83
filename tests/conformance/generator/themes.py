"""The features that each theme exercises, and writing a case of one."""

from __future__ import annotations

from pathlib import Path

from controlplane import write_objects

from . import cluster, device_features, profiles
from .case import Case

BASIC = {"resources", "taints", "node-affinity", "ports", "images"}
VOLUMES = {"volumes", "many-volumes"}
THEMES = {
    "resources": {"resources"},
    "placement": BASIC,
    "affinity": {"pod-affinity", "node-affinity"},
    "spread": {"spread", "taints", "node-affinity", "owners"},
    "profiles": BASIC | {"pod-affinity", "spread", "profiles", "owners"},
    "points": BASIC | {"pod-affinity", "spread", "profiles", "single-points"},
    "volumes": VOLUMES,
    "volume-points": VOLUMES | {"profiles", "single-points"},
    "volume-preemption": VOLUMES | {"preemption"},
    "preemption": {"preemption", "pod-affinity", "spread", "ports"},
    "resource-preemption": BASIC | {"preemption"},
    "devices": {"devices"},
    "device-features": set(),
    "sampling": {"sampling", "taints", "node-affinity", "spread", "profiles", "owners"},
    "mixed": BASIC | {"pod-affinity", "spread", "profiles", "volumes", "preemption"},
}


def themes_of(minor: int) -> list[str]:
    """Those whose objects the API server of that minor version takes.

    device-features runs only when asked for: the real scheduler counts a share twice while its
    pod is being bound, so a recording now and then differs from the next.
    """
    return [theme for theme in THEMES
            if theme != "device-features" and (theme != "devices" or minor >= 34)]


def write_case(root: Path, theme: str, seed: str, minor: int = 34) -> Path:
    case, folder = Case(f"{theme}-{seed}"), root / f"{theme}-{seed}"
    case.begin(THEMES[theme], minor)
    folder.mkdir(parents=True, exist_ok=True)
    if theme == "device-features":
        write_objects(folder / "cluster.yaml", device_features.build(case))
        (folder / "feature-gates").write_text(device_features.GATES + "\n")
        return folder
    write_objects(folder / "cluster.yaml", cluster.build(case))
    if config := profiles.configuration(case):
        write_objects(folder / "config.yaml", [config])
    return folder
