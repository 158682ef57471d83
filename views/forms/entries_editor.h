#pragma once

#include "views/forms/field_editor.h"

namespace schedlab {

/// For a map whose keys the user chooses: labels, or amounts of resources.
FieldEditor* makeEntriesEditor(FormBinding& binding, const FieldSpec& spec, Path path);

} // namespace schedlab
