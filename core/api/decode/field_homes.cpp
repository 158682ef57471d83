#include "core/api/decode/field_homes.h"

#include <algorithm>
#include <initializer_list>

namespace schedlab {

std::string_view homeOfField(std::string_view key) {
    const auto isAnyOf = [key](std::initializer_list<std::string_view> keys) {
        return std::ranges::find(keys, key) != keys.end();
    };
    if (isAnyOf({"tolerations", "nodeSelector", "affinity", "topologySpreadConstraints", "priorityClassName",
                 "schedulerName", "runtimeClassName", "nodeName", "schedulingGates", "resourceClaims", "hostNetwork",
                 "initContainers", "volumes"}))
        return "in the pod's spec, indented like `containers`";
    if (key == "containers")
        return "in the pod's spec, which in a workload is spec.template.spec";
    if (isAnyOf({"nodeAffinity", "podAffinity", "podAntiAffinity"}))
        return "straight under `affinity` in the pod's spec";
    if (isAnyOf({"requiredDuringSchedulingIgnoredDuringExecution", "preferredDuringSchedulingIgnoredDuringExecution"}))
        return "straight under nodeAffinity, podAffinity or podAntiAffinity";
    if (key == "nodeSelectorTerms")
        return "under the required rule of a nodeAffinity; a preferred one has `weight` and `preference`";
    if (isAnyOf({"weight", "preference", "podAffinityTerm"}))
        return "in an entry of preferredDuringSchedulingIgnoredDuringExecution";
    if (key == "matchExpressions")
        return "under a labelSelector, a preference, or an entry of nodeSelectorTerms";
    if (key == "matchLabels")
        return "under a selector of pods; a node affinity has only matchExpressions";
    if (key == "topologyKey")
        return "beside labelSelector";
    if (key == "resources")
        return "in a container, indented like `image`";
    if (isAnyOf({"requests", "limits"}))
        return "straight under a container's `resources`";
    if (isAnyOf({"cpu", "memory", "ephemeral-storage", "nvidia.com/gpu"}))
        return "under resources.requests or resources.limits, or in a Node under status.capacity";
    if (key == "hostPort")
        return "in an entry of a container's `ports`";
    if (isAnyOf({"labels", "namespace"}))
        return "under `metadata`";
    if (isAnyOf({"taints", "unschedulable"}))
        return "in a Node's spec";
    if (isAnyOf({"capacity", "allocatable"}))
        return "in a Node's status";
    if (key == "replicas")
        return "straight under the spec of a Deployment, StatefulSet or ReplicaSet";
    return {};
}

} // namespace schedlab
