// The one form builder.
#pragma once

#include "views/forms/field_editor.h"

namespace schedlab {

/// The editor for a field of any type, with those of the fields inside it.
FieldEditor* makeFieldEditor(FormBinding& binding, const FieldSpec& spec, Path path);
/// Adds the editors for these fields, which lie below the parent's path.
void addFields(FieldEditor& parent, const FieldSpecs& specs);

} // namespace schedlab
