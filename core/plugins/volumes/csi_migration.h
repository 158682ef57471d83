// In-tree disks such as awsElasticBlockStore are served by CSI drivers, and the scheduler treats them as such.
#pragma once

#include "core/api/storage.h"

namespace schedlab::volumes {

/// An in-tree volume plugin, and the CSI driver that has taken its place.
struct Migration {
    VolumeType type = VolumeType::Other;
    Symbol plugin;
    Symbol driver;
    /// The driver's own zone label; empty when volume affinity is not rewritten for it.
    Symbol zoneKey;
    /// Whether the scheduler looks at such volumes through their driver at all.
    bool isScheduled = true;

    /// Whether the CSINode's annotation lists the plugin.
    bool isListedOn(const CSINode* node) const;
    /// Whether such volumes count towards the driver's limit on a node.
    bool isCountedOn(const CSINode* node) const;
};

/// Null for a type or a provisioner that has no migration.
const Migration* migrationOf(VolumeType type);
const Migration* migrationOf(Symbol provisioner);

struct CsiHandle {
    Symbol handle;
    /// Upstream's words, when the driver cannot name the disk.
    std::string error;
};

/// The volumeHandle under which the driver knows an in-tree disk. `labels` are those of its PersistentVolume, if any.
CsiHandle csiHandleOf(const VolumeSource& source, const Labels& labels);
/// An in-tree volume's node affinity, in its driver's labels.
std::optional<NodeSelector> csiAffinityOf(const PersistentVolume& volume, const Migration& migration);

/// The zones in a volume's zone label, which joins several by `__`. Empty parts are kept.
std::vector<Symbol> splitZones(Symbol label);

} // namespace schedlab::volumes
