#pragma once

#include "core/base/symbol.h"

namespace schedlab {

/// An entry of a pod's `spec.volumes`.
struct PodVolume {
    Symbol name;
    /// Set for a `persistentVolumeClaim` volume.
    Symbol claimName;
};

} // namespace schedlab
