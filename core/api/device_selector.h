#pragma once

#include "core/api/devices.h"
#include "core/cel/program.h"

namespace schedlab {

/// Never null: see Program::problem().
DeviceSelector compileDeviceSelector(std::string expression);

/// It reads `device.allowMultipleAllocations`, which an API server knows only with that feature gate.
bool needsConsumableCapacity(const cel::Program& selector);

/// What selectors see as `device`.
cel::Value selectorInput(Symbol driver, const Device& device);

/// A bool or an error.
cel::Value runSelector(const cel::Program& selector, const cel::Value& device);

} // namespace schedlab
