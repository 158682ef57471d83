#pragma once

#include "core/api/pod.h"
#include "core/text/field.h"

namespace schedlab {

/// The annotation `schedlab/runs-for` in the metadata of a pod or a template.
std::optional<Duration> decodeRunsFor(const Field& metadata);
/// As written, so that it serves templates too: the defaults that only a Pod gets are part of admission.
/// `spec` must be new.
void decodePodSpec(const Field& field, PodSpec& spec);

void decodePod(const Field& object, Pod& pod);

} // namespace schedlab
