#pragma once

#include "core/api/storage.h"
#include "core/framework/cluster.h"
#include "core/plugins/volumes/by_node_label.h"

namespace schedlab::volumes {

/// Smallest first. Upstream takes any of equal size; here the name decides.
struct BySize {
    using is_transparent = void;
    bool operator()(const PersistentVolume* left, const PersistentVolume* right) const {
        return left->capacity != right->capacity ? left->capacity < right->capacity
                                                 : Symbol::ByText()(left->meta.name, right->meta.name);
    }
    bool operator()(const PersistentVolume* volume, Quantity size) const { return volume->capacity < size; }
};

struct ByKey {
    bool operator()(const Object* left, const Object* right) const {
        return left->meta.ns != right->meta.ns ? Symbol::ByText()(left->meta.ns, right->meta.ns)
                                               : Symbol::ByText()(left->meta.name, right->meta.name);
    }
};

using VolumeSet = std::set<const PersistentVolume*, BySize>;

/// What one StorageClass has to offer.
struct ClassStorage {
    /// The volumes that are Available and promised to no claim.
    VolumeSet freeVolumes;
    ByNodeLabel<PersistentVolume, BySize> freeVolumesByNode;
    ByNodeLabel<CSIStorageCapacity, ByKey> capacities;

    /// Of the capacities that a node reaches, the one that allows the largest volume; null when none allows any.
    const CSIStorageCapacity* largestCapacity(const Labels& nodeLabels) const;
};

struct NodeStorage {
    const CSINode* csiNode = nullptr;
    std::set<const VolumeAttachment*, ByKey> attachments;
};

/// Volumes by class and by claim, and the storage objects of each node.
class StorageIndex final : public ClusterIndex {
public:
    explicit StorageIndex(const Cluster& cluster);

    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override;

    const ClassStorage& ofClass(Symbol name) const;
    const NodeStorage& ofNode(Symbol name) const;
    /// The volumes whose claimRef has this claim's name.
    const VolumeSet& promisedTo(const PersistentVolumeClaim& claim) const;

private:
    void file(const Object& object, bool present);
    void fileVolume(const PersistentVolume& volume, bool present);

    std::unordered_map<Symbol, ClassStorage> m_classes;
    std::unordered_map<Symbol, NodeStorage> m_nodes;
    std::unordered_map<std::uint64_t, VolumeSet> m_promised;
};

/// What the pods on nodes do with volumes.
class VolumeUseIndex final : public ClusterIndex {
public:
    explicit VolumeUseIndex(const Cluster& cluster);

    void podChanged(const PodRecord& before, const PodRecord& after) override;

    /// The pods on nodes that name this claim in a `persistentVolumeClaim` volume.
    const std::set<PodIndex>& usersOf(Symbol ns, Symbol claim) const;
    /// How many volumes of the node's pods use a claim or name a disk: no more than that can be attached for them.
    std::int32_t mountsOn(NodeIndex node) const;

private:
    void count(const PodRecord& record, int sign);

    std::unordered_map<std::uint64_t, std::set<PodIndex>> m_users;
    std::vector<std::int32_t> m_mounts;
};

} // namespace schedlab::volumes
