#pragma once

#include "core/api/object.h"
#include "core/base/release.h"

#include <span>

namespace schedlab {

/// As reportGatedFields(), for the objects of resource.k8s.io. These keep their fields: the plugin passes them over.
Diagnostics reportGatedDeviceFields(std::span<const ObjectPtr> objects, const Release& release);

} // namespace schedlab
