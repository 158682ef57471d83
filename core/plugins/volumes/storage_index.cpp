#include "core/plugins/volumes/storage_index.h"

namespace schedlab::volumes {
namespace {

template <typename Map>
const Map::mapped_type& valueOrEmpty(const Map& map, const typename Map::key_type& key) {
    static const typename Map::mapped_type empty;
    const auto found = map.find(key);
    return found == map.end() ? empty : found->second;
}

template <typename Set>
void setMembership(Set& set, const typename Set::value_type& item, bool present) {
    if (present)
        set.insert(item);
    else
        set.erase(item);
}

} // namespace

const CSIStorageCapacity* ClassStorage::largestCapacity(const Labels& nodeLabels) const {
    const CSIStorageCapacity* best = nullptr;
    capacities.visit(nodeLabels, [&](const auto& bucket) {
        for (const CSIStorageCapacity* capacity : bucket) {
            if (!capacity->limit() || !capacity->nodeTopology->matches(nodeLabels))
                continue;
            if (!best || *capacity->limit() > *best->limit() ||
                (*capacity->limit() == *best->limit() && ByKey()(capacity, best)))
                best = capacity;
        }
    });
    return best;
}

StorageIndex::StorageIndex(const Cluster& cluster) {
    const auto fileAll = [this](const auto& objects) {
        for (const Object* object : objects)
            file(*object, true);
    };
    fileAll(cluster.all<PersistentVolume>());
    fileAll(cluster.all<CSIStorageCapacity>());
    fileAll(cluster.all<CSINode>());
    fileAll(cluster.all<VolumeAttachment>());
}

void StorageIndex::objectChanged(const ObjectPtr& before, const ObjectPtr& after) {
    if (before)
        file(*before, false);
    if (after)
        file(*after, true);
}

const ClassStorage& StorageIndex::ofClass(Symbol name) const {
    return valueOrEmpty(m_classes, name);
}

const NodeStorage& StorageIndex::ofNode(Symbol name) const {
    return valueOrEmpty(m_nodes, name);
}

const VolumeSet& StorageIndex::promisedTo(const PersistentVolumeClaim& claim) const {
    return valueOrEmpty(m_promised, pairKey(claim.meta.ns, claim.meta.name));
}

void StorageIndex::file(const Object& object, bool present) {
    if (const auto* volume = objectCast<PersistentVolume>(&object))
        fileVolume(*volume, present);
    else if (const auto* csiNode = objectCast<CSINode>(&object))
        m_nodes[object.meta.name].csiNode = present ? csiNode : nullptr;
    else if (const auto* attachment = objectCast<VolumeAttachment>(&object))
        setMembership(m_nodes[attachment->nodeName].attachments, attachment, present);
    else if (const auto* capacity = objectCast<CSIStorageCapacity>(&object); capacity && capacity->nodeTopology)
        m_classes[capacity->storageClassName].capacities.file(*capacity, capacity->nodeTopology->requirements, present);
}

void StorageIndex::fileVolume(const PersistentVolume& volume, bool present) {
    if (volume.claimRef) {
        setMembership(m_promised[pairKey(volume.claimRef->ns, volume.claimRef->name)], &volume, present);
        return;
    }
    if (volume.phase != VolumePhase::Available)
        return;
    ClassStorage& storage = m_classes[volume.className()];
    setMembership(storage.freeVolumes, &volume, present);
    if (!volume.nodeAffinity)
        storage.freeVolumesByNode.file(volume, {}, present);
    else
        for (const NodeSelectorTerm& term : volume.nodeAffinity->terms)
            storage.freeVolumesByNode.file(volume, term.matchExpressions, present);
}

VolumeUseIndex::VolumeUseIndex(const Cluster& cluster) {
    for (const PodRecord& record : cluster.pods())
        count(record, +1);
}

void VolumeUseIndex::podChanged(const PodRecord& before, const PodRecord& after) {
    if (before.node == after.node && before.info == after.info)
        return;
    count(before, -1);
    count(after, +1);
}

const std::set<PodIndex>& VolumeUseIndex::usersOf(Symbol ns, Symbol claim) const {
    return valueOrEmpty(m_users, pairKey(ns, claim));
}

std::int32_t VolumeUseIndex::mountsOn(NodeIndex node) const {
    const auto slot = static_cast<std::size_t>(node);
    return slot < m_mounts.size() ? m_mounts[slot] : 0;
}

void VolumeUseIndex::count(const PodRecord& record, int sign) {
    if (!record.isOnNode())
        return;
    const Pod& pod = *record.info->pod;
    const auto slot = static_cast<std::size_t>(record.node);
    m_mounts.resize(std::max(m_mounts.size(), slot + 1));
    for (const PodVolume& volume : pod.spec.volumes) {
        if (volume.usesClaim() || volume.source)
            m_mounts[slot] += sign;
        if (!volume.claimName.empty())
            setMembership(m_users[pairKey(pod.meta.ns, volume.claimName)], record.info->index, sign > 0);
    }
}

} // namespace schedlab::volumes
