// The Kubernetes objects that run a second scheduler.
#pragma once

#include "core/config/config_export.h"

namespace schedlab::config {

Value configMapHolding(const std::string& configYaml, const ExportOptions& options);

/// A ServiceAccount, its rights, the ConfigMap, and a Pod or a Deployment, as one YAML file.
std::string schedulerBundle(const std::string& configYaml, const ExportOptions& options);

} // namespace schedlab::config
