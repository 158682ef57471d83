// The resource through which Azure Kubernetes Service takes a scheduler config.
#pragma once

#include "core/config/configuration.h"
#include "core/text/field.h"

namespace schedlab::config {

inline constexpr std::string_view aksApiVersion = "aks.azure.com/v1alpha1";
inline constexpr std::string_view aksKind = "SchedulerConfiguration";
inline constexpr std::string_view aksResourceName = "upstream";

/// Checks the resource around the config.
void checkAksResource(const Field& resource);

/// What AKS refuses in a config that kube-scheduler accepts. The diagnostics have a field and no location.
Diagnostics checkAksRules(const Configuration& configuration, const Value& written, const Release& release);

} // namespace schedlab::config
