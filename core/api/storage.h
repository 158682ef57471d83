// Volumes, claims, and the objects of storage.k8s.io.
#pragma once

#include "core/api/pod_volume.h"
#include "core/api/selector.h"

#include <optional>
#include <string>
#include <vector>

namespace schedlab {

struct Pod;

/// The annotations that the scheduler and the volume controller read and write.
namespace annotations {

inline const Symbol bindCompleted{"pv.kubernetes.io/bind-completed"};
inline const Symbol boundByController{"pv.kubernetes.io/bound-by-controller"};
inline const Symbol selectedNode{"volume.kubernetes.io/selected-node"};
inline const Symbol betaStorageClass{"volume.beta.kubernetes.io/storage-class"};
inline const Symbol defaultStorageClass{"storageclass.kubernetes.io/is-default-class"};
inline const Symbol betaDefaultStorageClass{"storageclass.beta.kubernetes.io/is-default-class"};
inline const Symbol migratedPlugins{"storage.alpha.kubernetes.io/migrated-plugins"};

} // namespace annotations

enum class AccessMode : std::uint8_t { ReadWriteOnce, ReadOnlyMany, ReadWriteMany, ReadWriteOncePod };

class AccessModes {
public:
    void add(AccessMode mode) { m_bits |= bit(mode); }
    bool has(AccessMode mode) const { return (m_bits & bit(mode)) != 0; }
    bool includes(AccessModes other) const { return (other.m_bits & ~m_bits) == 0; }
    int count() const;
    bool operator==(const AccessModes&) const = default;

private:
    static unsigned bit(AccessMode mode) { return 1U << static_cast<unsigned>(mode); }

    unsigned m_bits = 0;
};

enum class VolumeMode : std::uint8_t { Filesystem, Block };
enum class VolumePhase : std::uint8_t { Pending, Available, Bound, Released, Failed };
enum class ClaimPhase : std::uint8_t { Pending, Bound, Lost };
enum class ReclaimPolicy : std::uint8_t { Retain, Delete, Recycle };

struct PersistentVolumeClaim : ObjectOf<Kind::PersistentVolumeClaim> {
    AccessModes accessModes;
    VolumeMode volumeMode = VolumeMode::Filesystem;
    ClaimPhase phase = ClaimPhase::Pending;
    /// `resources.requests.storage`.
    Quantity request;
    /// None: it is to get the default class. Empty: it asks for a volume without a class.
    std::optional<Symbol> storageClassName;
    Symbol volumeAttributesClassName;
    Symbol volumeName;
    /// None: any volume.
    std::optional<LabelSelector> selector;
    /// Its selected node is the scheduler's plan, made at Reserve: no controller sees it before PreBind.
    bool assumed = false;

    /// The old annotation wins over the field.
    Symbol className() const;
    /// As the scheduler sees it: it names a volume, and the volume controller has confirmed that.
    bool isFullyBound() const { return !volumeName.empty() && meta.annotations.contains(annotations::bindCompleted); }
};

using ClaimPtr = std::shared_ptr<const PersistentVolumeClaim>;

struct ClaimReference {
    Symbol ns;
    Symbol name;
    /// Empty while the volume is only promised to a claim of that name.
    std::string uid;
};

struct PersistentVolume : ObjectOf<Kind::PersistentVolume> {
    AccessModes accessModes;
    VolumeMode volumeMode = VolumeMode::Filesystem;
    VolumePhase phase = VolumePhase::Pending;
    ReclaimPolicy reclaimPolicy = ReclaimPolicy::Retain;
    /// `capacity.storage`.
    Quantity capacity;
    Symbol storageClassName;
    Symbol volumeAttributesClassName;
    std::optional<ClaimReference> claimRef;
    /// `nodeAffinity.required`.
    std::optional<NodeSelector> nodeAffinity;
    VolumeSource source;
    /// Its claimRef is the scheduler's plan, made at Reserve: no controller sees it before PreBind.
    bool assumed = false;

    /// The old annotation wins over the field.
    Symbol className() const;
    /// Whether its claimRef names this claim, and not an earlier one of the same name.
    bool isPromisedTo(const PersistentVolumeClaim& claim) const;
};

struct StorageClass : ObjectOf<Kind::StorageClass> {
    Symbol provisioner;
    /// volumeBindingMode is WaitForFirstConsumer, not Immediate.
    bool waitsForFirstConsumer = false;
    ReclaimPolicy reclaimPolicy = ReclaimPolicy::Delete;
    /// Each term's requirements are all `In`. Empty: anywhere.
    std::vector<LabelSelector> allowedTopologies;

    bool isDefault() const;
    /// False for kubernetes.io/no-provisioner, whose volumes are made by hand.
    bool canProvision() const;
    bool allows(const Labels& nodeLabels) const;
};

struct CSINodeDriver {
    Symbol name;
    std::vector<Symbol> topologyKeys;
    /// `allocatable.count`; none for no limit.
    std::optional<std::int32_t> limit;
};

struct CSINode : ObjectOf<Kind::CSINode> {
    std::vector<CSINodeDriver> drivers;

    const CSINodeDriver* findDriver(Symbol name) const;
};

struct CSIDriver : ObjectOf<Kind::CSIDriver> {
    /// The scheduler checks CSIStorageCapacity objects before it lets this driver provision.
    bool storageCapacity = false;
    bool preventPodSchedulingIfMissing = false;
};

struct CSIStorageCapacity : ObjectOf<Kind::CSIStorageCapacity> {
    Symbol storageClassName;
    /// None: no node reaches it.
    std::optional<LabelSelector> nodeTopology;
    std::optional<Quantity> capacity;
    std::optional<Quantity> maximumVolumeSize;

    /// The largest volume that it can make.
    std::optional<Quantity> limit() const { return maximumVolumeSize ? maximumVolumeSize : capacity; }
};

struct VolumeAttachment : ObjectOf<Kind::VolumeAttachment> {
    Symbol attacher;
    Symbol nodeName;
    Symbol persistentVolumeName;
};

/// The claim behind one of the pod's volumes, ephemeral or not; empty when the volume uses none.
Symbol claimNameOf(const Pod& pod, const PodVolume& volume);
/// Whether the claim was made for this pod's ephemeral volume.
bool isMadeFor(const PersistentVolumeClaim& claim, const Pod& pod);

std::string_view toString(AccessMode mode);
/// "ReadWriteOnce, ReadOnlyMany".
std::string toString(AccessModes modes);
std::string_view toString(VolumeMode mode);
std::string_view toString(VolumePhase phase);
std::string_view toString(ClaimPhase phase);
/// The name of its field: `awsElasticBlockStore`, `csi`; empty for Other.
std::string_view toString(VolumeType type);

} // namespace schedlab
