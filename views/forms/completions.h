#pragma once

#include "core/simulation/inputs.h"
#include "views/forms/field_spec.h"

namespace schedlab {

/// What the cluster itself has for a field, sorted. `context` is the key or the kind that some hints go by.
QStringList completionsFor(const Inputs& inputs, Hint hint, const std::string& context = {});

} // namespace schedlab
