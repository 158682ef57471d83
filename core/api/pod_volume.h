#pragma once

#include "core/base/symbol.h"

#include <memory>
#include <vector>

namespace schedlab {

struct PersistentVolumeClaim;

/// The sources of storage that scheduling tells apart. Those from AwsElasticBlockStore on are in-tree disks.
enum class VolumeType : std::uint8_t {
    Other,
    Csi,
    AwsElasticBlockStore,
    GcePersistentDisk,
    AzureDisk,
    AzureFile,
    Cinder,
    VsphereVolume,
    PortworxVolume,
    Iscsi,
    Rbd,
};

/// The storage behind a PersistentVolume, or that a pod names directly.
struct VolumeSource {
    VolumeType type = VolumeType::Other;
    bool readOnly = false;
    /// What names the disk: its volumeHandle, volumeID, pdName, diskURI, shareName, volumePath, iqn or image.
    Symbol id;
    /// Only for Csi.
    Symbol driver;
    /// Only for Rbd.
    Symbol pool;
    std::vector<Symbol> monitors;
};

/// An entry of a pod's `spec.volumes`.
struct PodVolume {
    Symbol name;
    /// Set for a `persistentVolumeClaim` volume.
    Symbol claimName;
    /// Set for an `ephemeral` volume: its volumeClaimTemplate. The claim's name is `POD-VOLUME`.
    std::shared_ptr<const PersistentVolumeClaim> claimTemplate;
    /// Set for a volume that names a disk directly; null for the many whose type is Other.
    std::shared_ptr<const VolumeSource> source;
    /// The reference of an `image` volume.
    Symbol image;
    /// A hostPath, or an emptyDir on disk: the cluster autoscaler does not move such a pod.
    bool isLocalStorage = false;

    bool usesClaim() const { return !claimName.empty() || claimTemplate; }
};

} // namespace schedlab
