// Decoders for the objects of core/api/storage.h.
#pragma once

#include "core/api/storage.h"
#include "core/text/field.h"

namespace schedlab {

/// Serves claim templates too.
void decodeClaimSpec(const Field& spec, PersistentVolumeClaim& claim);

void decodePersistentVolumeClaim(const Field& object, PersistentVolumeClaim& claim);
void decodePersistentVolume(const Field& object, PersistentVolume& volume);
void decodeStorageClass(const Field& object, StorageClass& storageClass);
void decodeCsiNode(const Field& object, CSINode& node);
void decodeCsiDriver(const Field& object, CSIDriver& driver);
void decodeStorageCapacity(const Field& object, CSIStorageCapacity& capacity);
void decodeVolumeAttachment(const Field& object, VolumeAttachment& attachment);

} // namespace schedlab
