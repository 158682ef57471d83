#pragma once

#include "core/config/configuration.h"
#include "core/text/field.h"

namespace schedlab::config {

/// A Policy file spells `enableHttps` so, and gives `httpTimeout` in nanoseconds.
enum class ExtenderSpelling { Configuration, Policy };

std::vector<Extender> decodeExtenders(const Field& extenders, ExtenderSpelling spelling);

/// If there are any, these replace the `ignoredResources` of NodeResourcesFit in every profile.
std::vector<Symbol> resourcesLeftToExtenders(const std::vector<Extender>& extenders);

} // namespace schedlab::config
