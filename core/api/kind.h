#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace schedlab {

/// The kinds that bear on scheduling. Each has a struct of the same name.
enum class Kind {
    Node,
    Pod,
    Namespace,
    PriorityClass,
    RuntimeClass,
    LimitRange,
    Service,
    PodDisruptionBudget,
    ReplicaSet,
    ReplicationController,
    Deployment,
    StatefulSet,
    DaemonSet,
    Job,
    CronJob,
    PersistentVolume,
    PersistentVolumeClaim,
    StorageClass,
    CSINode,
    CSIDriver,
    CSIStorageCapacity,
    VolumeAttachment,
    DeviceClass,
    ResourceSlice,
    ResourceClaim,
    ResourceClaimTemplate,
    DeviceTaintRule,
    ResourceQuota,
    NodePool,
};
inline constexpr std::size_t kindCount = static_cast<std::size_t>(Kind::NodePool) + 1;

/// A row of the one table of kinds, from which the decoder, the client, snapshots and the manual work.
struct KindInfo {
    Kind kind;
    std::string_view name;
    /// The name in a URL or a role: `pods`, `storageclasses`.
    std::string_view resource;
    /// kubectl's abbreviation, if it has one.
    std::string_view shortName;
    /// Those that are read, the preferred one first.
    std::vector<std::string_view> apiVersions;
    bool isNamespaced;
    /// To follow "without them,": which answers may be wrong when the kind is missing from the input.
    std::string_view effectOfMissing;
    /// Most clusters do not serve it, so its absence is no cause for a warning.
    bool isOptional = false;

    std::string_view apiVersion() const { return apiVersions.front(); }
    /// Empty for the core group.
    std::string_view group() const;
};

/// In the order of Kind.
std::span<const KindInfo> allKinds();
const KindInfo& kindInfo(Kind kind);

std::string_view toString(Kind kind);
std::optional<Kind> kindNamed(std::string_view name);
/// As kubectl takes it, in any case: `Deployment`, `deployments`, `deploy` or `deployment.apps`.
std::optional<Kind> kindSpelt(std::string_view word);
bool isNamespaced(Kind kind);

} // namespace schedlab
