// The fields of the scheduler config's forms. Each is labelled with its name in the YAML.
#pragma once

#include "views/forms/field_spec.h"

namespace schedlab::fields {

/// For config::argsValue() of one of config::pluginsWithArgs.
FieldSpecs argsFields(std::string_view plugin);
/// For the config's own numbers, and those of one profile under `profile`.
FieldSpecs settingsFields();
/// For the list under `extenders`.
FieldSpecs extenderFields();

} // namespace schedlab::fields
