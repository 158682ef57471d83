#pragma once

#include "core/base/diagnostic.h"
#include "core/config/configuration.h"

namespace schedlab::config {

enum class ExportFormat { Config, Aks, ConfigMap, Pod, Deployment, Eks, CloudFormation, OpenShift, Gke };
/// As the command line spells them.
inline constexpr std::array<std::string_view, 9> exportFormatNames{
    "config", "aks", "configmap", "pod", "deployment", "eks", "cloudformation", "openshift", "gke"};

/// The format is a second scheduler, which has an image.
bool isSecondScheduler(ExportFormat format);
/// The format makes Kubernetes objects, which have a name and a namespace.
bool makesObjects(ExportFormat format);
/// The format is a command for a shell.
bool isCommand(ExportFormat format);

struct ExportOptions {
    ExportFormat format = ExportFormat::Config;
    /// Of the Kubernetes objects. If empty, it is taken from a profile. For EKS and GKE, that of the cluster.
    std::string name;
    std::string ns = "kube-system";
    /// If empty, the official image of the release.
    std::string image;
    /// That of the cluster.
    Release release;
};

struct Export {
    /// YAML, or a command. Empty when the diagnostics hold an error.
    std::string text;
    /// What had to change, and what stands in the way. They have a field and no location.
    Diagnostics diagnostics;
    /// For each profile, the line that sends a workload's pods to it, such as `schedulerName: packer`.
    std::vector<std::string> workloadLines;
};

/// `written` is the config that was decoded, from which the settings of the scheduler's process are taken.
Export exportConfig(Configuration configuration, const Value& written, ExportOptions options);

} // namespace schedlab::config
