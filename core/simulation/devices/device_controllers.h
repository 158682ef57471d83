#pragma once

#include "core/simulation/controller.h"

namespace schedlab {

/// Stands in for the drivers of devices with bindingConditions: it reports them all as met, without delay.
std::unique_ptr<Controller> makeDeviceAttacher(World& world);

/// Deletes the pods that use a device with a NoExecute taint, once their claim no longer tolerates it.
std::unique_ptr<Controller> makeDeviceTaintEvictor(World& world);

} // namespace schedlab
