// The form of each kind.
#pragma once

#include "core/api/object.h"
#include "views/forms/field_spec.h"

namespace schedlab {

/// The resource behind the forms' "GPUs". Any other is entered by its name.
inline const char* const gpuResource = "nvidia.com/gpu";

/// A kind that has no form of its own gets its name and labels.
const FieldSpecs& formOf(Kind kind);
bool hasOwnForm(Kind kind);
const FieldSpecs& scenarioForm();

/// The way to the pod's metadata and spec: empty for a Pod, nothing for a kind that has no pods.
std::optional<Path> podTemplatePath(Kind kind);

} // namespace schedlab
