#include "core/api/kind.h"

#include "core/base/short_text.h"
#include "core/text/suggest.h"

#include <algorithm>
#include <array>

namespace schedlab {

std::span<const KindInfo> allKinds() {
    constexpr std::string_view nothing = "nothing can be answered";
    constexpr std::string_view admission =
        "pods that you add, and replacements for evicted pods, may be refused or lack their defaults";
    constexpr std::string_view replicas =
        "scores for default spreading may be wrong, and evicted pods may not be replaced";
    constexpr std::string_view owners =
        "their pods may not be replaced when evicted, nor follow a change that you make";
    constexpr std::string_view volumes = "verdicts for pods with volume claims may be wrong";
    constexpr std::string_view attachments = "limits on attached volumes may be missed";
    constexpr std::string_view devices = "verdicts for pods with device claims may be wrong";
    static const std::vector<std::string_view> dra{"resource.k8s.io/v1", "resource.k8s.io/v1beta2",
                                                   "resource.k8s.io/v1beta1"};
    static const std::array<KindInfo, kindCount> table{{
        {Kind::Node, "Node", "nodes", "no", {"v1"}, false, nothing},
        {Kind::Pod, "Pod", "pods", "po", {"v1"}, true, nothing},
        {Kind::Namespace,
         "Namespace",
         "namespaces",
         "ns",
         {"v1"},
         false,
         "pod affinity with a namespaceSelector may be wrong"},
        {Kind::PriorityClass, "PriorityClass", "priorityclasses", "pc", {"scheduling.k8s.io/v1"}, false, admission},
        {Kind::RuntimeClass, "RuntimeClass", "runtimeclasses", "", {"node.k8s.io/v1"}, false, admission},
        {Kind::LimitRange, "LimitRange", "limitranges", "limits", {"v1"}, true, admission},
        {Kind::Service, "Service", "services", "svc", {"v1"}, true, "scores for default spreading may be wrong"},
        {Kind::PodDisruptionBudget,
         "PodDisruptionBudget",
         "poddisruptionbudgets",
         "pdb",
         {"policy/v1"},
         true,
         "preemption may choose other victims, and a drain ignores budgets"},
        {Kind::ReplicaSet, "ReplicaSet", "replicasets", "rs", {"apps/v1"}, true, replicas},
        {Kind::ReplicationController, "ReplicationController", "replicationcontrollers", "rc", {"v1"}, true, replicas},
        {Kind::Deployment, "Deployment", "deployments", "deploy", {"apps/v1"}, true, owners},
        {Kind::StatefulSet, "StatefulSet", "statefulsets", "sts", {"apps/v1"}, true, replicas},
        {Kind::DaemonSet, "DaemonSet", "daemonsets", "ds", {"apps/v1"}, true, owners},
        {Kind::Job, "Job", "jobs", "", {"batch/v1"}, true, owners},
        {Kind::CronJob, "CronJob", "cronjobs", "cj", {"batch/v1"}, true, owners},
        {Kind::PersistentVolume, "PersistentVolume", "persistentvolumes", "pv", {"v1"}, false, volumes},
        {Kind::PersistentVolumeClaim, "PersistentVolumeClaim", "persistentvolumeclaims", "pvc", {"v1"}, true, volumes},
        {Kind::StorageClass, "StorageClass", "storageclasses", "sc", {"storage.k8s.io/v1"}, false, volumes},
        {Kind::CSINode, "CSINode", "csinodes", "", {"storage.k8s.io/v1"}, false, attachments},
        {Kind::CSIDriver, "CSIDriver", "csidrivers", "", {"storage.k8s.io/v1"}, false, volumes},
        {Kind::CSIStorageCapacity,
         "CSIStorageCapacity",
         "csistoragecapacities",
         "",
         {"storage.k8s.io/v1"},
         true,
         volumes},
        {Kind::VolumeAttachment,
         "VolumeAttachment",
         "volumeattachments",
         "",
         {"storage.k8s.io/v1"},
         false,
         attachments},
        {Kind::DeviceClass, "DeviceClass", "deviceclasses", "", dra, false, devices},
        {Kind::ResourceSlice, "ResourceSlice", "resourceslices", "", dra, false, devices},
        {Kind::ResourceClaim, "ResourceClaim", "resourceclaims", "", dra, true, devices},
        {Kind::ResourceClaimTemplate, "ResourceClaimTemplate", "resourceclaimtemplates", "", dra, true, devices},
        {Kind::DeviceTaintRule,
         "DeviceTaintRule",
         "devicetaintrules",
         "",
         {"resource.k8s.io/v1", "resource.k8s.io/v1beta2", "resource.k8s.io/v1alpha3"},
         false,
         devices,
         true},
        {Kind::ResourceQuota,
         "ResourceQuota",
         "resourcequotas",
         "quota",
         {"v1"},
         true,
         "pods that a quota would refuse are taken as admitted"},
        {Kind::NodePool,
         "NodePool",
         "nodepools",
         "",
         {"karpenter.sh/v1"},
         false,
         "node pools that Karpenter has yet to use are unknown",
         true},
    }};
    return table;
}

const KindInfo& kindInfo(Kind kind) {
    return allKinds()[static_cast<std::size_t>(kind)];
}

std::string_view KindInfo::group() const {
    const std::size_t slash = apiVersion().find('/');
    return slash == std::string_view::npos ? "" : apiVersion().substr(0, slash);
}

std::string_view toString(Kind kind) {
    return kindInfo(kind).name;
}

std::optional<Kind> kindNamed(std::string_view name) {
    for (const KindInfo& info : allKinds())
        if (isSameText(info.name, name))
            return info.kind;
    return std::nullopt;
}

std::optional<Kind> kindSpelt(std::string_view word) {
    const std::string_view name = word.substr(0, word.find('.'));
    for (const KindInfo& info : allKinds())
        for (const std::string_view spelling : {info.name, info.resource, info.shortName})
            if (!name.empty() && equalIgnoringCase(name, spelling) &&
                (name == word || word.substr(name.size() + 1) == info.group()))
                return info.kind;
    return std::nullopt;
}

bool isNamespaced(Kind kind) {
    return kindInfo(kind).isNamespaced;
}

} // namespace schedlab
