#pragma once

#include "core/api/devices.h"
#include "core/text/field.h"

namespace schedlab {

void decodeDeviceClass(const Field& object, DeviceClass& out);
void decodeDeviceTaintRule(const Field& object, DeviceTaintRule& out);
void decodeResourceSlice(const Field& object, ResourceSlice& out);
void decodeResourceClaim(const Field& object, ResourceClaim& out);
void decodeResourceClaimTemplate(const Field& object, ResourceClaimTemplate& out);

} // namespace schedlab
