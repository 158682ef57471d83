#include "core/api/storage.h"

#include "core/api/pod.h"

#include <algorithm>
#include <array>
#include <bit>

namespace schedlab {

int AccessModes::count() const {
    return std::popcount(m_bits);
}

Symbol PersistentVolumeClaim::className() const {
    const Symbol* annotated = meta.annotations.find(annotations::betaStorageClass);
    return annotated ? *annotated : storageClassName.value_or(Symbol());
}

Symbol PersistentVolume::className() const {
    const Symbol* annotated = meta.annotations.find(annotations::betaStorageClass);
    return annotated ? *annotated : storageClassName;
}

bool PersistentVolume::isPromisedTo(const PersistentVolumeClaim& claim) const {
    return claimRef && claimRef->name == claim.meta.name && claimRef->ns == claim.meta.ns &&
           (claimRef->uid.empty() || claimRef->uid == claim.meta.uid);
}

bool StorageClass::isDefault() const {
    return meta.annotations.get(annotations::defaultStorageClass).str() == "true" ||
           meta.annotations.get(annotations::betaDefaultStorageClass).str() == "true";
}

bool StorageClass::canProvision() const {
    static const Symbol none{"kubernetes.io/no-provisioner"};
    return !provisioner.empty() && provisioner != none;
}

bool StorageClass::allows(const Labels& nodeLabels) const {
    return allowedTopologies.empty() || std::ranges::any_of(allowedTopologies, [&](const LabelSelector& term) {
               return !term.requirements.empty() && term.matches(nodeLabels);
           });
}

const CSINodeDriver* CSINode::findDriver(Symbol name) const {
    const auto found = std::ranges::find(drivers, name, &CSINodeDriver::name);
    return found == drivers.end() ? nullptr : &*found;
}

Symbol claimNameOf(const Pod& pod, const PodVolume& volume) {
    return volume.claimTemplate ? Symbol(pod.meta.name.str() + '-' + volume.name.str()) : volume.claimName;
}

bool isMadeFor(const PersistentVolumeClaim& claim, const Pod& pod) {
    const OwnerReference* owner = claim.meta.controller();
    if (!owner)
        return false;
    // Manifests have no uids, so there the name must do.
    return pod.meta.uid.empty() ? owner->name == pod.meta.name && owner->kind.str() == "Pod" && owner->uid.empty()
                                : owner->uid.str() == pod.meta.uid;
}

std::string_view toString(AccessMode mode) {
    constexpr std::array<std::string_view, 4> modes{"ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany",
                                                    "ReadWriteOncePod"};
    return modes[static_cast<std::size_t>(mode)];
}

std::string toString(AccessModes modes) {
    using enum AccessMode;
    std::string text;
    for (const AccessMode mode : {ReadWriteOnce, ReadOnlyMany, ReadWriteMany, ReadWriteOncePod})
        if (modes.has(mode))
            text.append(text.empty() ? "" : ", ").append(toString(mode));
    return text;
}

std::string_view toString(VolumeMode mode) {
    return mode == VolumeMode::Block ? "Block" : "Filesystem";
}

std::string_view toString(VolumePhase phase) {
    constexpr std::array<std::string_view, 5> phases{"Pending", "Available", "Bound", "Released", "Failed"};
    return phases[static_cast<std::size_t>(phase)];
}

std::string_view toString(ClaimPhase phase) {
    constexpr std::array<std::string_view, 3> phases{"Pending", "Bound", "Lost"};
    return phases[static_cast<std::size_t>(phase)];
}

std::string_view toString(VolumeType type) {
    constexpr std::array<std::string_view, 11> fields{
        "",          "csi",    "awsElasticBlockStore", "gcePersistentDisk", "azureDisk",
        "azureFile", "cinder", "vsphereVolume",        "portworxVolume",    "iscsi",
        "rbd"};
    return fields[static_cast<std::size_t>(type)];
}

} // namespace schedlab
