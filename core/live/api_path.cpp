#include "core/live/api_path.h"

#include "core/api/decode/decoders.h"
#include "core/api/decode/validation.h"
#include "core/config/aks.h"

#include <cctype>

namespace schedlab::live {

ApiPath ApiPath::collection(Kind kind) {
    const std::string_view apiVersion = decoderOf(kind)->apiVersion;
    return ApiPath(fmt::format("/{}/{}/{}", apiVersion == "v1" ? "api" : "apis", apiVersion, resourceName(kind)));
}

ApiPath ApiPath::aksSchedulerConfig() {
    return ApiPath(fmt::format("/apis/{}/schedulerconfigurations/upstream", config::aksApiVersion));
}

std::optional<ApiPath> ApiPath::configMap(std::string_view ns, std::string_view name) {
    if (ns.empty() || name.empty() || !dnsLabelProblem(ns).empty() || !dnsSubdomainProblem(name).empty())
        return std::nullopt;
    return ApiPath(fmt::format("/api/v1/namespaces/{}/configmaps/{}", ns, name));
}

std::string resourceName(Kind kind) {
    std::string name(toString(kind));
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    if (name.ends_with('y'))
        return name.substr(0, name.size() - 1) + "ies";
    return name + (name.ends_with('s') ? "es" : "s");
}

std::string_view effectOfMissing(Kind kind) {
    switch (kind) {
    case Kind::Node:
    case Kind::Pod:
        return "nothing can be answered";
    case Kind::Namespace:
        return "pod affinity with a namespaceSelector may be wrong";
    case Kind::PriorityClass:
    case Kind::RuntimeClass:
    case Kind::LimitRange:
        return "pods that you add, and replacements for evicted pods, may be refused or lack their defaults";
    case Kind::Service:
        return "scores for default spreading may be wrong";
    case Kind::PodDisruptionBudget:
        return "preemption may choose other victims, and a drain ignores budgets";
    case Kind::ReplicaSet:
    case Kind::ReplicationController:
    case Kind::StatefulSet:
        return "scores for default spreading may be wrong, and evicted pods may not be replaced";
    case Kind::Deployment:
    case Kind::DaemonSet:
    case Kind::Job:
    case Kind::CronJob:
        return "their pods may not be replaced when evicted, nor follow a change that you make";
    case Kind::PersistentVolume:
    case Kind::PersistentVolumeClaim:
    case Kind::StorageClass:
    case Kind::CSIDriver:
    case Kind::CSIStorageCapacity:
        return "verdicts for pods with volume claims may be wrong";
    case Kind::CSINode:
    case Kind::VolumeAttachment:
        return "limits on attached volumes may be missed";
    case Kind::DeviceClass:
    case Kind::ResourceSlice:
    case Kind::ResourceClaim:
    case Kind::ResourceClaimTemplate:
        return "verdicts for pods with device claims may be wrong";
    }
    return {};
}

} // namespace schedlab::live
