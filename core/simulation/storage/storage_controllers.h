// Stand-ins for the parts of a cluster that bind claims and make volumes.
#pragma once

#include "core/simulation/controller.h"

namespace schedlab {

/// How long the provisioner takes to make a volume.
inline constexpr Duration provisioningTime = std::chrono::seconds(3);

/// Gives claims the default StorageClass, binds them to volumes, and releases the volumes of deleted claims.
/// It takes no time, so what can be bound is bound before the next cycle.
std::unique_ptr<Controller> makeVolumeController(World& world);
/// Makes a volume for each claim that asks for one, in every class that names a provisioner.
std::unique_ptr<Controller> makeProvisioner(World& world);
/// Makes the claims of generic ephemeral volumes, and deletes them with their pod.
std::unique_ptr<Controller> makeEphemeralVolumeController(World& world);

} // namespace schedlab
