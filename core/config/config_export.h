#pragma once

#include "core/base/diagnostic.h"
#include "core/config/configuration.h"

namespace schedlab::config {

enum class ExportFormat { Config, Aks, ConfigMap, Pod, Deployment };
/// As the command line spells them.
inline constexpr std::array<std::string_view, 5> exportFormatNames{"config", "aks", "configmap", "pod", "deployment"};

struct ExportOptions {
    ExportFormat format = ExportFormat::Config;
    /// Of the Kubernetes objects. If empty, it is taken from a profile.
    std::string name;
    std::string ns = "kube-system";
    /// If empty, the official image of the release.
    std::string image;
    /// That of the cluster.
    Release release;
};

struct Export {
    /// Empty when the diagnostics hold an error.
    std::string yaml;
    /// What had to change, and what stands in the way. They have a field and no location.
    Diagnostics diagnostics;
    /// For each profile, the line that sends a workload's pods to it, such as `schedulerName: packer`.
    std::vector<std::string> workloadLines;
};

/// `written` is the config that was decoded, from which the settings of the scheduler's process are taken.
Export exportConfig(Configuration configuration, const Value& written, ExportOptions options);

} // namespace schedlab::config
