"""The clusters that the benchmarks schedule: many applications of 25 replicas, shuffled."""

from __future__ import annotations

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable

Object = dict[str, Any]

HOST, ZONE = "kubernetes.io/hostname", "topology.kubernetes.io/zone"
GPU, CSI, DRIVER = "nvidia.com/gpu", "disk.csi.example.com", "gpu.example.com"
STORAGE, DEVICES = "storage.k8s.io/v1", "resource.k8s.io/v1"
REPLICAS = 25
PACK_GPUS = {"profiles": [{"pluginConfig": [{"name": "NodeResourcesFit", "args": {
    "scoringStrategy": {"type": "MostAllocated", "resources": [
        {"name": GPU, "weight": 5}, {"name": "cpu", "weight": 1}]}}}]}]}


@dataclass
class Size:
    nodes: int
    running: int
    pending: int


def manifest(api: str, kind: str, name: str, **body: Any) -> Object:
    return {"apiVersion": api, "kind": kind, "metadata": {"name": name}, **body}


def node_name(index: int) -> str:
    return f"node-{index:05d}"


def cores_of(index: int) -> int:
    return (8, 16, 32, 64)[index % 4]


def node(index: int) -> Object:
    room = {"cpu": str(cores_of(index)), "memory": f"{cores_of(index) * 4}Gi", "pods": "110"}
    made = manifest("v1", "Node", node_name(index), status={"capacity": room, "allocatable": room})
    made["metadata"]["labels"] = {HOST: node_name(index), ZONE: f"zone-{index % 3}"}
    return made


def pinned(key: str, value: str) -> Object:
    return {"required": {"nodeSelectorTerms": [{"matchExpressions": [
        {"key": key, "operator": "In", "values": [value]}]}]}}


class Cluster:
    """The plain workload, for the others to change. However many pods run, or wait, those of each
    sort together ask for as much as one to a node would, so that the nodes are equally full."""

    def __init__(self, seed: str, size: Size) -> None:
        self.size = size
        self.nodes = [node(index) for index in range(size.nodes)]
        self.others: list[Object] = []
        self.config: Object = {}
        total = size.running + size.pending
        self.apps = [replica // REPLICAS
                     for replica in random.Random(seed).sample(range(total), total)]
        self.pods = [self.pod(index, app) for index, app in enumerate(self.apps)]
        self.running, self.pending = self.pods[:size.running], self.pods[size.running:]

    def pod(self, index: int, app: int) -> Object:
        is_running = index < self.size.running
        share = max(1, (self.size.running if is_running else self.size.pending) // self.size.nodes)
        requests = {"cpu": f"{(100 + app * 37 % 1400) // share}m",
                    "memory": f"{(128 + app * 91 % 3000) // share}Mi"}
        made = manifest("v1", "Pod", f"pod-{index:06d}", spec={"containers": [{
            "name": "main", "image": f"example.com/app-{app}:1",
            "resources": {"requests": requests}}]})
        made["metadata"] |= {"namespace": "default", "labels": {"app": f"app-{app}"}}
        if is_running:
            made["spec"]["nodeName"] = node_name(index % self.size.nodes)
        return made

    def objects(self) -> list[Object]:
        return self.nodes + self.others + self.pods

    def write(self, path: Path) -> None:
        config = [{"apiVersion": "kubescheduler.config.k8s.io/v1",
                   "kind": "KubeSchedulerConfiguration", **self.config}] if self.config else []
        path.write_text(json.dumps({"apiVersion": "v1", "kind": "List",
                                    "items": config + self.objects()}))


def resources_of(pod: Object) -> Object:
    return pod["spec"]["containers"][0]["resources"]


def peers(pod: Object) -> Object:
    return {"labelSelector": {"matchLabels": pod["metadata"]["labels"]}}


def spread(cluster: Cluster) -> None:
    for pod in cluster.pods:
        pod["spec"]["topologySpreadConstraints"] = [
            {"maxSkew": 1, "topologyKey": key, "whenUnsatisfiable": action, **peers(pod)}
            for key, action in ((ZONE, "DoNotSchedule"), (HOST, "ScheduleAnyway"))]


def anti_affinity(cluster: Cluster) -> None:
    for pod in cluster.pods:
        pod["spec"]["affinity"] = {"podAntiAffinity": {
            "requiredDuringSchedulingIgnoredDuringExecution": [
                {"topologyKey": HOST, **peers(pod)}]}}


def preferred_affinity(cluster: Cluster) -> None:
    for pod in cluster.pods:
        pod["spec"]["affinity"] = {"podAffinity": {
            "preferredDuringSchedulingIgnoredDuringExecution": [
                {"weight": 50, "podAffinityTerm": {"topologyKey": ZONE, **peers(pod)}}]}}


def gpu_packing(cluster: Cluster) -> None:
    """Half of the nodes have 8 tainted GPUs, which MostAllocated packs."""
    cluster.config = PACK_GPUS
    for index, item in enumerate(cluster.nodes):
        if cores_of(index) >= 32:
            item["status"]["allocatable"][GPU] = "8"
            item["spec"] = {"taints": [{"key": GPU, "effect": "NoSchedule"}]}
    for pod, app in zip(cluster.pending, cluster.apps[cluster.size.running:]):
        resources_of(pod)["limits"] = {GPU: str((1, 1, 2, 4)[app % 4])}
        pod["spec"]["tolerations"] = [{"key": GPU, "operator": "Exists"}]


def volume(name: str, class_name: str, phase: str, **spec: Any) -> Object:
    return manifest("v1", "PersistentVolume", name, status={"phase": phase}, spec={
        "capacity": {"storage": "100Gi"}, "accessModes": ["ReadWriteOnce"],
        "storageClassName": class_name, **spec})


def give_claim(cluster: Cluster, pod: Object, zone: int | None) -> None:
    """Bound to a disk in the zone; without one, waiting for a local disk."""
    name = pod["metadata"]["name"]
    pod["spec"]["volumes"] = [{"name": "data", "persistentVolumeClaim": {"claimName": name}}]
    claim = manifest("v1", "PersistentVolumeClaim", name, spec={
        "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "50Gi"}},
        "storageClassName": "local"})
    if zone is not None:
        claim["spec"] |= {"storageClassName": "zonal", "volumeName": name}
        claim["metadata"]["annotations"] = {"pv.kubernetes.io/bind-completed": "yes"}
        claim["status"] = {"phase": "Bound"}
        cluster.others.append(volume(
            name, "zonal", "Bound", csi={"driver": CSI, "volumeHandle": name},
            claimRef={"namespace": "default", "name": name},
            nodeAffinity=pinned(ZONE, f"zone-{zone}")))
    cluster.others.append(claim)


def volumes(cluster: Cluster) -> None:
    """Each node has a local disk and an attach limit, and a tenth of the running pods a disk."""
    cluster.others.append(manifest(STORAGE, "StorageClass", "local",
                                   provisioner="kubernetes.io/no-provisioner",
                                   volumeBindingMode="WaitForFirstConsumer"))
    for name in map(node_name, range(cluster.size.nodes)):
        cluster.others.append(volume(f"{name}-disk", "local", "Available",
                                     local={"path": "/mnt/disk"}, nodeAffinity=pinned(HOST, name)))
        cluster.others.append(manifest(STORAGE, "CSINode", name, spec={"drivers": [
            {"name": CSI, "nodeID": name, "allocatable": {"count": 25}}]}))
    for index, pod in enumerate(cluster.running):
        if cluster.apps[index] % 10 == 0:
            give_claim(cluster, pod, index % cluster.size.nodes % 3)
    for index, pod in enumerate(cluster.pending):
        give_claim(cluster, pod, index % 3 if index % 2 else None)


def devices(cluster: Cluster) -> None:
    """Each node has 8 GPUs of one of two models, and each pod claims some of one model."""
    def selectors(expression: str) -> list[Object]:
        return [{"cel": {"expression": expression}}]

    models = ("a100", "h100")
    cluster.others.append(manifest(DEVICES, "DeviceClass", "gpu", spec={
        "selectors": selectors(f'device.driver == "{DRIVER}"')}))
    for index, name in enumerate(map(node_name, range(cluster.size.nodes))):
        cluster.others.append(manifest(DEVICES, "ResourceSlice", name, spec={
            "driver": DRIVER, "nodeName": name,
            "pool": {"name": name, "generation": 1, "resourceSliceCount": 1},
            "devices": [{"name": f"gpu-{gpu}", "attributes": {
                "model": {"string": models[index % 2]}}} for gpu in range(8)]}))
    for pod, app in zip(cluster.pending, cluster.apps[cluster.size.running:]):
        name = pod["metadata"]["name"]
        pod["spec"]["resourceClaims"] = [{"name": "gpu", "resourceClaimName": name}]
        wanted = f'device.attributes["{DRIVER}"].model == "{models[app % 2]}"'
        request = {"deviceClassName": "gpu", "count": 1 + app % 3, "selectors": selectors(wanted)}
        cluster.others.append(manifest(DEVICES, "ResourceClaim", name, spec={"devices": {
            "requests": [{"name": "gpu", "exactly": request}]}}))


def preemption(cluster: Cluster) -> None:
    """The running pods use every core, and each pending pod outranks them."""
    per_node = cluster.size.running // cluster.size.nodes
    for index, pod in enumerate(cluster.running):
        cores = cores_of(index % cluster.size.nodes)
        resources_of(pod)["requests"]["cpu"] = f"{cores * 1000 // per_node}m"
    cluster.others.append(manifest("scheduling.k8s.io/v1", "PriorityClass", "high", value=1000))
    for pod in cluster.pending:
        pod["spec"]["priorityClassName"] = "high"
        resources_of(pod)["requests"]["cpu"] = "8"


def nowhere(cluster: Cluster) -> None:
    """Each pending pod needs all the cores of the largest nodes, and outranks nobody."""
    for pod in cluster.pending:
        resources_of(pod)["requests"]["cpu"] = "64"


WORKLOADS: dict[str, Callable[[Cluster], None]] = {
    "basic": lambda _: None, "spread": spread, "anti-affinity": anti_affinity,
    "preferred-affinity": preferred_affinity, "gpu-packing": gpu_packing, "volumes": volumes,
    "devices": devices, "preemption": preemption, "nowhere": nowhere}


def build(workload: str, size: Size) -> Cluster:
    cluster = Cluster(workload, size)
    WORKLOADS[workload](cluster)
    return cluster
