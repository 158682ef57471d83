#pragma once

#include "views/forms/field_editor.h"

namespace schedlab {

/// For a field that is a line, a check box, a choice or some of several choices.
FieldEditor* makeValueEditor(FormBinding& binding, const FieldSpec& spec, Path path);

} // namespace schedlab
