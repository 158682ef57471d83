"""Classes, volumes and claims. No two claims race for a volume: the winner would be random."""

from __future__ import annotations

from .case import (BETA_ZONE, HOST, LONG_AGO, REGION, ZONE, ZONES, Case, Object, node_selector)

API, CSI, LATE = "storage.k8s.io/v1", "disk.csi.example.com", "WaitForFirstConsumer"
EBS_ZONE, GCE_ZONE = "topology.ebs.csi.aws.com/zone", "topology.gke.io/zone"
MIGRATED = {"kubernetes.io/aws-ebs": "ebs.csi.aws.com",
            "kubernetes.io/gce-pd": "pd.csi.storage.gke.io",
            "kubernetes.io/azure-disk": "disk.csi.azure.com",
            "kubernetes.io/azure-file": "file.csi.azure.com",
            "kubernetes.io/cinder": "cinder.csi.openstack.org",
            "kubernetes.io/vsphere-volume": "csi.vsphere.vmware.com",
            "kubernetes.io/portworx-volume": "pxd.portworx.com"}


def add_classes(case: Case) -> None:
    default = case.choice(["local", "local", "zonal", "zonal", "immediate", None])
    # On 1.30 the controller manager provisions for Portworx, and a recording has no provisioner.
    in_tree = [name for name in MIGRATED if case.minor > 30 or "portworx" not in name]
    classes = {
        "local": {"provisioner": "kubernetes.io/no-provisioner", "volumeBindingMode": LATE},
        "immediate": {"provisioner": CSI},
        "in-tree": {"provisioner": case.choice(in_tree), "volumeBindingMode": LATE},
        "zonal": {"provisioner": CSI, "volumeBindingMode": LATE, "allowedTopologies": [
            {"matchLabelExpressions": [{"key": ZONE, "values": case.sample(ZONES, 2)}]},
            *case.choice([[], [{"matchLabelExpressions": [
                {"key": "disk", "values": ["ssd"]}, {"key": "gen", "values": ["1", "2"]}]}]])]}}
    marked = {"annotations": {"storageclass.kubernetes.io/is-default-class": "true"}}
    for name, body in classes.items():
        case.add(API, "StorageClass", name, marked if name == default else {}, **body)
    if case.chance(0.6):
        case.add(API, "CSIDriver", CSI, spec={"storageCapacity": case.chance(0.85)})
        for zone in ZONES:
            sizes = {field: f"{case.choice([20, 60, 200])}Gi"
                     for field in case.some(["capacity", "maximumVolumeSize"])}
            reach = {"nodeTopology": {"matchLabels": {ZONE: zone}}} if case.chance(0.9) else {}
            case.add(API, "CSIStorageCapacity", f"zone-{zone}", storageClassName="zonal",
                     **reach, **sizes)


def add_node_storage(case: Case, node: str, labels: Object) -> None:
    for key in (EBS_ZONE, GCE_ZONE):
        if ZONE in labels and case.chance(0.7):
            labels[key] = labels[ZONE]
    if case.chance(0.9):
        drivers = [{"name": CSI, "nodeID": node, "allocatable": {"count": case.randint(1, 4)}}]
        drivers += [{"name": driver, "nodeID": node, "allocatable": {"count": case.randint(0, 2)}}
                    for driver in MIGRATED.values() if case.chance(0.6)]
        plugins = ",".join(plugin for plugin in MIGRATED if case.chance(0.6))
        meta = {"annotations": {"storage.alpha.kubernetes.io/migrated-plugins": plugins}}
        case.add(API, "CSINode", node, meta, spec={"drivers": drivers})
    for index in range(case.randint(0, 3)):
        add_free_volume(case, f"{node}-disk-{index}", node)


def add_free_volume(case: Case, name: str, node: str) -> None:
    meta: Object = {"labels": {"speed": case.choice(["fast", "slow"])}}
    spec = {"capacity": {"storage": f"{case.choice([10, 50, 100]) * 1024 + case.unique()}Mi"},
            "accessModes": ["ReadWriteOnce", *case.choice([[], [], ["ReadOnlyMany"]])],
            "storageClassName": "local", "local": {"path": f"/mnt/{name}"},
            "nodeAffinity": {"required": node_selector(HOST, node)}}
    if case.chance(0.2):
        del spec["local"]
        spec |= {"storageClassName": "zonal", "csi": {"driver": CSI, "volumeHandle": name},
                 "nodeAffinity": {"required": node_selector(ZONE, case.choice(ZONES))}}
    if case.chance(0.1):
        spec["volumeMode"] = "Block"
    if case.chance(0.08):
        spec["claimRef"] = {"namespace": "default", "name": "gone",
                            **case.choice([{}, {"uid": "00000000-0000-0000-0000-000000000001"}])}
    if case.chance(0.04):
        meta["deletionTimestamp"] = LONG_AGO
    case.add("v1", "PersistentVolume", name, meta, spec=spec)


def disk(case: Case, name: str, inline: bool) -> Object:
    """An in-tree source. Inline ones share a few names, so that they conflict."""
    mode = {"readOnly": case.chance(0.5)}
    ebs = {"awsElasticBlockStore": {
        "volumeID": case.choice([f"vol-{name}", f"aws://a/vol-{name}"]), **mode}}
    gce = {"gcePersistentDisk": {"pdName": name, **mode}}
    return case.choice([
        ebs, ebs, gce, gce, {"cinder": {"volumeID": name}}, {"portworxVolume": {"volumeID": name}},
        {"azureDisk": {"diskName": name, "kind": "Managed", "diskURI":
                       f"/subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/disks/{name}"
                       }},
        {"azureFile": {"secretName": "azure-storage-account-a-secret", "shareName": name}},
        {"vsphereVolume": {"volumePath": f"[store] {name}.vmdk"}},
        *([{"iscsi": {"targetPortal": "127.0.0.1:3260", "lun": case.randint(0, 1),
                      "iqn": f"iqn.2026-01.com.example:{name}", **mode}},
           {"rbd": {"monitors": case.some(["127.0.0.1:1", "127.0.0.1:2"]), "image": name, **mode,
                    **case.choice([{}, {"pool": "rbd"}, {"pool": "other"}])}},
           {"csi": {"driver": CSI}}, {"emptyDir": {}}] if inline else [])])


def add_own_volume(case: Case, name: str, namespace: str, claim: Object) -> None:
    """A volume that only this claim can get, tied to it in one of the ways that people use."""
    meta: Object = {"labels": {"for": name}}
    source = {"csi": {"driver": CSI, "volumeHandle": name}}
    if "ReadWriteOncePod" not in claim["accessModes"] and case.chance(0.35):
        source = disk(case, name, inline=False)
    spec = {"capacity": dict(claim["resources"]["requests"]), "accessModes": claim["accessModes"],
            "storageClassName": f"own-{name}", **source}
    claim["storageClassName"] = spec["storageClassName"]
    ties = case.choice([{"volumeName", "claimRef"}, {"volumeName"}, {"claimRef"}, {"selector"}, {}])
    if "volumeName" in ties:
        claim["volumeName"] = name
    if "claimRef" in ties:
        spec["claimRef"] = {"namespace": namespace, "name": name}
        if case.chance(0.3):
            spec["storageClassName"] = claim["storageClassName"] = "local"
    if "selector" in ties:
        claim["selector"] = {"matchLabels": {"for": name}}
    if case.chance(0.05):
        spec |= case.choice([{"capacity": {"storage": "1Gi"}}, {"volumeMode": "Block"},
                             {"accessModes": ["ReadOnlyMany"]}, {"storageClassName": "other"}])
    if case.chance(0.55):
        by_name = {"nodeSelectorTerms": [{"matchFields": [
            {"key": "metadata.name", "operator": "In", "values": [case.choice(case.nodes)]}]}]}
        zonal = node_selector(case.choice([ZONE, ZONE, ZONE, BETA_ZONE]), *case.some(ZONES))
        spec["nodeAffinity"] = {"required": by_name if case.chance(0.1) else zonal}
    if case.chance(0.35):
        meta["labels"][case.choice([ZONE, ZONE, BETA_ZONE])] = "__".join(case.some(ZONES))
    if case.chance(0.08):
        meta["labels"][REGION] = "east"
    case.add("v1", "PersistentVolume", name, meta, spec=spec)
    if case.chance(0.2):
        case.add(API, "VolumeAttachment", name, spec={
            "attacher": CSI, "nodeName": case.choice(case.nodes),
            "source": {"persistentVolumeName": name}})


def claim_spec(case: Case, class_name: str | None) -> Object:
    spec: Object = {"accessModes": ["ReadOnlyMany" if case.chance(0.07) else "ReadWriteOnce"],
                    "resources": {"requests": {"storage": f"{case.choice([5, 5, 40, 80])}Gi"}}}
    if class_name is not None:
        spec["storageClassName"] = class_name
    if case.chance(0.07):
        spec["volumeMode"] = "Block"
    if class_name == "local" and case.chance(0.2):
        spec["selector"] = {"matchLabels": {"speed": "fast"}}
    return spec


def add_claim(case: Case, name: str, namespace: str, kind: str) -> None:
    meta: Object = {"namespace": namespace}
    spec = claim_spec(case, {"default": None, "classless": ""}.get(kind, kind))
    if kind == "once-pod":
        spec["accessModes"] = ["ReadWriteOncePod"]
    if kind in ("own", "once-pod"):
        add_own_volume(case, name, namespace, spec)
    if kind == "lost":
        spec["volumeName"] = "gone"
        meta["annotations"] = case.choice([{}, {"pv.kubernetes.io/bind-completed": "yes"}])
    if kind == "zonal" and case.chance(0.1):
        meta["annotations"] = {"volume.kubernetes.io/selected-node": case.choice(case.nodes)}
    if kind == "zonal" and case.chance(0.05):
        meta["deletionTimestamp"] = LONG_AGO
    case.add("v1", "PersistentVolumeClaim", name, meta, spec=spec)


def volume(case: Case, name: str, namespace: str, running: bool) -> Object:
    kinds = ["own", "own", "own", "once-pod", "inline", "inline", "inline", "shared"]
    if not running:
        kinds += [*["local", "zonal", "ephemeral", "shared", "in-tree"] * 2, "local",
                  case.choice(["default", "default", "default", "immediate", "missing", "classless",
                               "unknown", "lost"])]
    kind, claim = case.choice(kinds), name
    if kind == "inline":
        return {"name": name, **disk(case, case.choice(["one", "two"]), inline=True)}
    if kind == "ephemeral":
        spec = claim_spec(case, case.choice(["local", "local", "zonal", "zonal", "in-tree", None]))
        return {"name": f"scratch-{case.unique()}",
                "ephemeral": {"volumeClaimTemplate": {"spec": spec}}}
    # A pod that mounts one of its own claims twice can fail a second later, and no time may pass.
    others = [other for other in case.existing("PersistentVolumeClaim", namespace)
              if other["metadata"]["name"].rpartition("-")[0] != name.rpartition("-")[0]]
    if kind == "shared" and others:
        exclusive = [c for c in others if "ReadWriteOncePod" in c["spec"]["accessModes"]]
        claim = case.choice(exclusive if exclusive and case.chance(0.4) else others)[
            "metadata"]["name"]
    elif kind != "missing":
        add_claim(case, name, namespace, "own" if kind == "shared" else kind)
    return {"name": name, "persistentVolumeClaim": {"claimName": claim}}
