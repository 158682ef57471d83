#pragma once

#include "core/api/pod.h"
#include "core/text/field.h"

namespace schedlab {

/// As written, so that it serves templates too: the defaults that only a Pod gets are part of admission.
PodSpec decodePodSpec(const Field& field);

void decodePod(const Field& object, Pod& pod);

} // namespace schedlab
