#pragma once

#include "core/api/pod_volume.h"
#include "core/text/field.h"

namespace schedlab {

/// A pod's `spec.volumes`.
std::vector<PodVolume> decodePodVolumes(const Field& field);

} // namespace schedlab
