// Turns older formats into v1 so that they schedule as they did in their day, as far as v1 can say that.
// Each change is reported at its field as a notice, and what has no equivalent as a warning.
#pragma once

#include "core/config/configuration.h"
#include "core/text/field.h"

namespace schedlab::config {

/// `suffix` is the end of an apiVersion, such as `/v1beta2`.
bool isMigratedVersion(std::string_view suffix);

/// A KubeSchedulerConfiguration of v1beta1, v1beta2 or v1beta3.
Configuration migrateConfiguration(const Field& root);

/// A Policy file, with its predicates and priorities.
Configuration migratePolicy(const Field& root);

/// The processSettings of any of them, as v1 takes them.
Value migrateProcessSettings(const Field& root);

} // namespace schedlab::config
