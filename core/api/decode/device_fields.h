// What the decoders of resource.k8s.io share.
#pragma once

#include "core/api/devices.h"
#include "core/text/field.h"

namespace schedlab {

/// Gives the list back, with an error if it is longer.
Field limitedTo(std::size_t most, const Field& list);
void refuseRepeatedNames(const Field& list);

/// That version puts a device's fields under `basic`, and has no `exactly` around those of a request.
bool isV1beta1(const Field& object);

std::vector<DeviceSelector> decodeDeviceSelectors(const Field& list);
/// Nothing for the effect None.
std::optional<Taint> decodeDeviceTaint(const Field& field);
std::vector<Toleration> decodeDeviceTolerations(const Field& list);

} // namespace schedlab
