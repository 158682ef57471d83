#pragma once

#include "core/api/pod_volume.h"
#include "core/text/field.h"

namespace schedlab {

/// A pod's `spec.volumes`.
std::vector<PodVolume> decodePodVolumes(const Field& field);
/// The source in a PersistentVolume's spec. Also checks that spec for unknown fields.
VolumeSource decodePersistentVolumeSource(const Field& spec);

} // namespace schedlab
