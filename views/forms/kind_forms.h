// The form of each kind.
#pragma once

#include "core/api/object.h"
#include "views/forms/field_spec.h"

namespace schedlab {

/// A kind that has no form of its own gets its name and labels.
const FieldSpecs& formOf(Kind kind);
bool hasOwnForm(Kind kind);
const FieldSpecs& scenarioForm();

} // namespace schedlab
