#include "core/api/object.h"

#include <array>

namespace schedlab {
namespace {

struct KindFacts {
    std::string_view name;
    bool namespaced;
};

constexpr std::array<KindFacts, kindCount> kindFacts{{
    {"Node", false},
    {"Pod", true},
    {"Namespace", false},
    {"PriorityClass", false},
    {"RuntimeClass", false},
    {"LimitRange", true},
    {"Service", true},
    {"PodDisruptionBudget", true},
    {"ReplicaSet", true},
    {"ReplicationController", true},
    {"Deployment", true},
    {"StatefulSet", true},
    {"DaemonSet", true},
    {"Job", true},
    {"CronJob", true},
    {"PersistentVolume", false},
    {"PersistentVolumeClaim", true},
    {"StorageClass", false},
    {"CSINode", false},
    {"CSIDriver", false},
    {"CSIStorageCapacity", true},
    {"VolumeAttachment", false},
    {"DeviceClass", false},
    {"ResourceSlice", false},
    {"ResourceClaim", true},
    {"ResourceClaimTemplate", true},
}};

} // namespace

std::string_view toString(Kind kind) {
    return kindFacts[static_cast<std::size_t>(kind)].name;
}

std::optional<Kind> kindNamed(std::string_view name) {
    const auto* found = std::ranges::find(kindFacts, name, &KindFacts::name);
    return found == kindFacts.end() ? std::nullopt : std::optional(static_cast<Kind>(found - kindFacts.begin()));
}

bool isNamespaced(Kind kind) {
    return kindFacts[static_cast<std::size_t>(kind)].namespaced;
}

const OwnerReference* ObjectMeta::controller() const {
    const auto found = std::ranges::find_if(owners, &OwnerReference::controller);
    return found == owners.end() ? nullptr : &*found;
}

std::string ObjectMeta::key() const {
    return ns.empty() ? name.str() : ns.str() + '/' + name.str();
}

} // namespace schedlab
