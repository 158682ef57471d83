#include "core/plugins/volumes/volume_matching.h"

namespace schedlab::volumes {

Mismatch mismatch(const PersistentVolume& volume, const PersistentVolumeClaim& claim) {
    if (volume.claimRef && !volume.isPromisedTo(claim))
        return Mismatch::Taken;
    if (volume.capacity < claim.request)
        return Mismatch::TooSmall;
    if (volume.volumeMode != claim.volumeMode)
        return Mismatch::Mode;
    if (volume.volumeAttributesClassName != claim.volumeAttributesClassName)
        return Mismatch::AttributesClass;
    if (volume.meta.deletionTimestamp)
        return Mismatch::Deleting;
    if (volume.claimRef)
        return Mismatch::None;
    if (volume.phase != VolumePhase::Available)
        return Mismatch::Phase;
    if (volume.className() != claim.className())
        return Mismatch::Class;
    if (!volume.accessModes.includes(claim.accessModes))
        return Mismatch::Access;
    if (claim.selector && !claim.selector->matches(volume.meta.labels))
        return Mismatch::Selector;
    return Mismatch::None;
}

std::string describe(Mismatch mismatch, const PersistentVolume& volume, const PersistentVolumeClaim& claim) {
    switch (mismatch) {
    case Mismatch::None:
        break;
    case Mismatch::Taken:
        return fmt::format("{} claim {}/{}",
                           volume.phase == VolumePhase::Released ? "is still kept for the deleted" : "belongs to",
                           volume.claimRef->ns, volume.claimRef->name);
    case Mismatch::TooSmall:
        return fmt::format("holds {}, less than the {} asked for", volume.capacity.toString(),
                           claim.request.toString());
    case Mismatch::Mode:
        return fmt::format("has volumeMode {}, not {}", toString(volume.volumeMode), toString(claim.volumeMode));
    case Mismatch::AttributesClass:
        return fmt::format(R"(has volumeAttributesClassName "{}", not "{}")", volume.volumeAttributesClassName,
                           claim.volumeAttributesClassName);
    case Mismatch::Deleting:
        return "is being deleted";
    case Mismatch::Phase:
        return fmt::format("is {}, not Available", toString(volume.phase));
    case Mismatch::Selector:
        return fmt::format("does not match the claim's selector {}", toString(*claim.selector));
    case Mismatch::Class:
        return fmt::format(R"(has storageClassName "{}", not "{}")", volume.className(), claim.className());
    case Mismatch::Access:
        return fmt::format("offers {}, not {}", toString(volume.accessModes), toString(claim.accessModes));
    }
    return "suits the claim";
}

bool reaches(const Labels& nodeLabels, const std::optional<NodeSelector>& affinity) {
    return !affinity || std::ranges::any_of(affinity->terms, [&](const NodeSelectorTerm& term) {
        return !(term.matchExpressions.empty() && term.matchFields.empty()) &&
               std::ranges::all_of(term.matchExpressions,
                                   [&](const Requirement& requirement) { return requirement.matches(nodeLabels); });
    });
}

const PersistentVolume* matchOnNode(const PersistentVolumeClaim& claim, const VolumeSet& promised,
                                    const ClassStorage& storage, const Labels& nodeLabels,
                                    std::span<const PersistentVolume* const> taken) {
    const auto suits = [&](const PersistentVolume* volume) {
        return mismatch(*volume, claim) == Mismatch::None && std::ranges::find(taken, volume) == taken.end();
    };
    for (const PersistentVolume* volume : promised)
        if (volume->className() == claim.className() && suits(volume))
            return reaches(nodeLabels, volume->nodeAffinity) ? volume : nullptr;

    const PersistentVolume* best = nullptr;
    storage.freeVolumesByNode.visit(nodeLabels, [&](const VolumeSet& bucket) {
        const auto found = std::find_if(bucket.lower_bound(claim.request), bucket.end(), [&](const auto* volume) {
            return suits(volume) && reaches(nodeLabels, volume->nodeAffinity);
        });
        if (found != bucket.end() && (!best || BySize()(*found, best)))
            best = *found;
    });
    return best;
}

const PersistentVolume* matchAnywhere(const PersistentVolumeClaim& claim, const StorageIndex& index,
                                      bool onlyPromised) {
    const PersistentVolume* best = nullptr;
    const auto search = [&](const VolumeSet& volumes) {
        for (auto next = volumes.lower_bound(claim.request); next != volumes.end(); ++next) {
            if (best && best->accessModes == claim.accessModes)
                return;
            const PersistentVolume& volume = **next;
            if (!volume.assumed && volume.accessModes.includes(claim.accessModes) &&
                mismatch(volume, claim) == Mismatch::None &&
                (!best || volume.accessModes.count() < best->accessModes.count()))
                best = &volume;
        }
    };
    search(index.promisedTo(claim));
    if (!onlyPromised)
        search(index.ofClass(claim.className()).freeVolumes);
    return best;
}

const StorageClass* classOf(const PersistentVolumeClaim& claim, const Cluster& cluster) {
    return cluster.find<StorageClass>(claim.className());
}

bool waitsForFirstConsumer(const PersistentVolumeClaim& claim, const Cluster& cluster) {
    const StorageClass* storageClass = classOf(claim, cluster);
    return storageClass && storageClass->waitsForFirstConsumer;
}

bool tracksCapacity(const StorageClass& storageClass, const Cluster& cluster) {
    const auto* driver = cluster.find<CSIDriver>(storageClass.provisioner);
    return driver && driver->storageCapacity;
}

} // namespace schedlab::volumes
