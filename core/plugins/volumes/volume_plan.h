// How a pod's claims would be served on one node. Filter, its explanation and Reserve all go by this.
#pragma once

#include "core/framework/explanation.h"
#include "core/plugins/volumes/csi_migration.h"
#include "core/plugins/volumes/storage_index.h"

namespace schedlab::volumes {

/// A volume with what it asks of a node, which for an in-tree disk depends on whether the node has migrated.
struct VolumeReach {
    VolumeReach(const PersistentVolume& persistentVolume);

    bool isMigratedOn(const StorageIndex& index, Symbol node) const;
    const std::optional<NodeSelector>& affinityOn(const StorageIndex& index, Symbol node) const;

    const PersistentVolume* volume;
    const Migration* migration;
    std::optional<NodeSelector> csiAffinity;
    /// Set when the disk cannot be translated, which is an error on a node that has migrated.
    Status untranslatable;
};

struct BoundClaim {
    ClaimPtr claim;
    /// None when its volume does not exist.
    std::optional<VolumeReach> reach;
};

/// A claim that waits for its first consumer.
struct WaitingClaim {
    ClaimPtr claim;
    const StorageClass* storageClass;
    const ClassStorage* storage;
    const VolumeSet* promised;
    bool canProvision = false;
    bool tracksCapacity = false;
    /// The node for which an earlier cycle has asked to have it provisioned.
    std::optional<Symbol> selectedNode;
};

/// Good until the cluster changes.
struct PodClaims {
    /// Every claim of the pod must be bound or waiting.
    static PodClaims of(const Pod& pod, const Cluster& cluster);

    const StorageIndex* index = nullptr;
    std::vector<BoundClaim> bound;
    /// In the order in which they are served: those with a selected node, then the smallest first.
    std::vector<WaitingClaim> waiting;
    /// The release's words for a node that a bound volume does not reach.
    Reason outOfReach;

    /// The hostnames that the bound volumes' node affinities allow; none when they name none.
    std::optional<std::vector<Symbol>> hostnames() const;
};

enum class Obstacle { None, NoVolume, Unreachable, Untranslatable, OtherNode, NoProvisioner, Topology, NoCapacity };

struct VolumePlan {
    /// The first bound claim that the node cannot serve, and the first waiting one.
    const BoundClaim* failedBound = nullptr;
    Obstacle boundObstacle = Obstacle::None;
    const WaitingClaim* failedWaiting = nullptr;
    Obstacle waitingObstacle = Obstacle::None;
    /// For each waiting claim, up to one that fails: its volume, or null to provision one.
    std::vector<const PersistentVolume*> volumes;

    Status status(const PodClaims& claims) const;
    bool bindsExistingVolume() const;
};

VolumePlan planVolumes(const PodClaims& claims, const Node& node);
std::vector<Cause> causesOfPlan(const PodClaims& claims, const Node& node);
Explanation explainPlan(const PodClaims& claims, const Node& node, const Cluster& cluster);

} // namespace schedlab::volumes
