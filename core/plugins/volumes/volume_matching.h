// Which volume suits which claim: the rules that the scheduler and the volume controller share.
#pragma once

#include "core/plugins/volumes/storage_index.h"

namespace schedlab::volumes {

enum class Mismatch { None, Taken, TooSmall, Mode, AttributesClass, Deleting, Phase, Selector, Class, Access };

/// Why the claim cannot be given this volume, wherever the volume is. One promised to it is excused some tests.
Mismatch mismatch(const PersistentVolume& volume, const PersistentVolumeClaim& claim);
/// To follow the volume's name: "holds 10Gi, less than the 40Gi asked for".
std::string describe(Mismatch mismatch, const PersistentVolume& volume, const PersistentVolumeClaim& claim);

/// Volume affinity is tested against a node's labels alone, so `matchFields` always holds.
bool reaches(const Labels& nodeLabels, const std::optional<NodeSelector>& affinity);

/// The scheduler's choice for a claim on a node: the volume promised to it, or else the smallest that suits.
const PersistentVolume* matchOnNode(const PersistentVolumeClaim& claim, const VolumeSet& promised,
                                    const ClassStorage& storage, const Labels& nodeLabels,
                                    std::span<const PersistentVolume* const> taken);

/// The volume controller's choice: the fewest access modes, then one promised to the claim, then the smallest.
const PersistentVolume* matchAnywhere(const PersistentVolumeClaim& claim, const StorageIndex& index, bool onlyPromised);

/// The claim's class, or null when it names none that exists.
const StorageClass* classOf(const PersistentVolumeClaim& claim, const Cluster& cluster);
bool waitsForFirstConsumer(const PersistentVolumeClaim& claim, const Cluster& cluster);
/// Whether the class's driver publishes CSIStorageCapacity objects for the scheduler.
bool tracksCapacity(const StorageClass& storageClass, const Cluster& cluster);

} // namespace schedlab::volumes
