#include "core/snapshot/prune.h"

#include "core/api/decode/annotations.h"
#include "core/base/one_of.h"

namespace schedlab {
namespace {

Value pruned(TreeNode node);

/// The members that `keeps` accepts, each pruned, and none that is null.
template <typename Keeps>
Value prunedMap(TreeNode map, Keeps keeps) {
    Value result = Value::map();
    for (const TreeNode member : map) {
        if (member.isNull() || !keeps(member.key()))
            continue;
        if (Value value = pruned(member); !value.isNull())
            result.members().emplace_back(member.key(), std::move(value));
    }
    return result;
}

Value only(TreeNode map, std::initializer_list<std::string_view> keys) {
    return prunedMap(map, [keys](std::string_view key) { return isOneOf(key, keys); });
}

Value nullIfEmpty(Value value) {
    return value.size() == 0 ? Value() : std::move(value);
}

/// The items for which `prune` gives something.
template <typename Prune>
Value prunedList(TreeNode list, Prune prune) {
    Value result = Value::list();
    for (const TreeNode item : list)
        if (Value value = prune(item); !value.isNull())
            result.append(std::move(value));
    return result;
}

/// It tells which tool manages the object, and so where a remedy belongs.
bool isOwnershipMark(std::string_view annotation) {
    return isOneOf(annotation,
                   {"meta.helm.sh/release-name", "meta.helm.sh/release-namespace", "argocd.argoproj.io/tracking-id"});
}

Value prunedMetadata(TreeNode metadata) {
    Value result = only(metadata, {"name", "namespace", "uid", "creationTimestamp", "deletionTimestamp",
                                   "deletionGracePeriodSeconds", "labels", "ownerReferences", "finalizers"});
    for (const TreeNode annotation : metadata["annotations"])
        if (isKeptAnnotation(annotation.key()) || isOwnershipMark(annotation.key()))
            result["annotations"][annotation.key()] = Value(annotation);
    return result;
}

Value prunedPodSpec(TreeNode spec) {
    return only(spec, {"containers",
                       "initContainers",
                       "resources",
                       "overhead",
                       "nodeName",
                       "schedulerName",
                       "priorityClassName",
                       "priority",
                       "preemptionPolicy",
                       "runtimeClassName",
                       "schedulingGates",
                       "nodeSelector",
                       "affinity",
                       "topologySpreadConstraints",
                       "tolerations",
                       "volumes",
                       "resourceClaims",
                       "hostNetwork",
                       "terminationGracePeriodSeconds",
                       "activeDeadlineSeconds",
                       "restartPolicy"});
}

Value prunedContainer(TreeNode container) {
    return only(container, {"name", "image", "resources", "ports", "restartPolicy", "restartPolicyRules"});
}

Value prunedVolume(TreeNode volume) {
    Value result =
        only(volume, {"name", "persistentVolumeClaim", "ephemeral", "awsElasticBlockStore", "gcePersistentDisk",
                      "azureDisk", "azureFile", "cinder", "vsphereVolume", "portworxVolume", "iscsi", "rbd", "image"});
    // These two keep an autoscaler from removing the node.
    if (volume["emptyDir"].isMap())
        result["emptyDir"] = only(volume["emptyDir"], {"medium"});
    if (volume["hostPath"].isMap())
        result["hostPath"] = Value::map({{"path", "/"}});
    return result.size() > 1 ? std::move(result) : Value();
}

/// A message stays only where it is shown.
Value prunedCondition(TreeNode condition) {
    const std::string_view type = condition["type"].text();
    if (type == "ReplicaFailure" || (type == "PodScheduled" && condition["status"].text() == "False"))
        return only(condition, {"type", "status", "reason", "message"});
    if (isOneOf(type,
                {"DisruptionTarget", "PodResizePending", "Complete", "Failed", "FailureTarget", "SuccessCriteriaMet"}))
        return only(condition, {"type", "status", "reason"});
    if (type == "Ready") // A node's last heartbeat dates the snapshot.
        return only(condition, {"type", "status", "lastHeartbeatTime", "lastTransitionTime"});
    const bool isOfDevice = static_cast<bool>(condition.parent().parent()["driver"]);
    if (isOfDevice || isOneOf(type, {"MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"}))
        return only(condition, {"type", "status"});
    return {};
}

Value prunedContainerStatus(TreeNode status) {
    const TreeNode waiting = status["state"]["waiting"]["reason"];
    const bool hasRestarted = status["restartCount"] && status["restartCount"].text() != "0";
    if (status["resources"].size() == 0 && !waiting && !hasRestarted)
        return {};
    Value result = only(status, {"name", "resources", "allocatedResources"});
    if (hasRestarted)
        result["restartCount"] = Value(status["restartCount"]);
    if (waiting)
        result["state"]["waiting"]["reason"] = Value(waiting);
    return result;
}

/// Of a map that has no list of its own fields: what is a driver's business, names a Secret, or is prose.
bool isNeverRead(std::string_view key) {
    return key.ends_with("ecretRef") ||
           isOneOf(key, {"parameters", "config", "data", "networkData", "volumeAttributes", "mountOptions", "options",
                         "secretName", "secretNamespace", "description", "attachmentMetadata", "attachError",
                         "detachError", "tokenRequests", "inlineVolumeSpec", "dataSource", "dataSourceRef"});
}

bool hasOnlyScalars(TreeNode map) {
    for (const TreeNode member : map)
        if (member.isMap() || member.isList())
            return false;
    return true;
}

Value pruned(TreeNode node) {
    const std::string_view key = node.key();
    if (node.isList()) {
        if (key == "containers" || key == "initContainers")
            return prunedList(node, prunedContainer);
        if (key == "volumes")
            return nullIfEmpty(prunedList(node, prunedVolume));
        if (key == "conditions")
            return nullIfEmpty(prunedList(node, prunedCondition));
        if (key == "containerStatuses" || key == "initContainerStatuses")
            return nullIfEmpty(prunedList(node, prunedContainerStatus));
        return prunedList(node, pruned);
    }
    // A taint or toleration may have a bare `y` or `n` as its value, which YAML reads as a boolean.
    if (key == "value" && node.type() == ValueType::Boolean)
        return Value(node).boolean() ? "y" : "n";
    if (!node.isMap() || holdsAmounts(key) || key == "attributes" ||
        (isOneOf(key, {"labels", "matchLabels", "nodeSelector", "selector"}) && hasOnlyScalars(node)))
        return Value(node);
    if (key == "nodeInfo")
        return only(node, {"kubeletVersion"});
    if (key == "metadata")
        return prunedMetadata(node);
    if (node["containers"])
        return prunedPodSpec(node);
    return prunedMap(node, [](std::string_view member) { return !isNeverRead(member); });
}

Value prunedSection(std::string_view kind, TreeNode section) {
    if (section.key() == "status") {
        if (kind == "Pod")
            return only(section, {"phase", "startTime", "nominatedNodeName", "conditions", "resourceClaimStatuses",
                                  "extendedResourceClaimStatus", "containerStatuses", "initContainerStatuses",
                                  "resources", "allocatedResources", "resize"});
        if (kind == "Node")
            return only(section, {"capacity", "allocatable", "conditions", "images", "nodeInfo", "declaredFeatures"});
        if (isOneOf(kind, {"Deployment", "ReplicaSet", "ReplicationController", "StatefulSet", "DaemonSet", "CronJob",
                           "Service", "Namespace"}))
            return nullIfEmpty(only(section, {"conditions", "currentRevision", "updateRevision",
                                              "updatedNumberScheduled", "lastScheduleTime"}));
    } else if (section.key() == "spec") {
        if (kind == "Node")
            return nullIfEmpty(only(section, {"unschedulable", "taints"}));
        if (kind == "Service" || kind == "Namespace")
            return nullIfEmpty(only(section, {"selector"}));
    }
    return isNeverRead(section.key()) || section.isNull() ? Value() : pruned(section);
}

} // namespace

Value pruneManifest(TreeNode manifest, std::string_view apiVersion, std::string_view kind) {
    Value result = Value::map({{"apiVersion", apiVersion}, {"kind", kind}});
    for (const TreeNode section : manifest)
        if (section.key() != "apiVersion" && section.key() != "kind")
            if (Value value = prunedSection(kind, section); !value.isNull())
                result.members().emplace_back(section.key(), std::move(value));

    // A version changes with every heartbeat. It stays only where nothing else shows that a server stored the object.
    const TreeNode metadata = manifest["metadata"];
    const bool showsOtherwise =
        metadata["uid"] && !metadata["creationTimestamp"].isNull() && (kind != "Pod" || manifest["spec"]["priority"]);
    if (metadata["resourceVersion"] && !showsOtherwise)
        result["metadata"]["resourceVersion"] = "1";
    return result;
}

bool holdsAmounts(std::string_view key) {
    return isOneOf(key, {"requests", "limits", "capacity", "allocatable", "allocatedResources", "podFixed", "counters",
                         "min", "max", "default", "defaultRequest", "maxLimitRequestRatio", "disruptedPods",
                         "allocatedResourceStatuses", "consumedCapacity", "hard", "used"});
}

} // namespace schedlab
