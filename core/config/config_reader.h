#pragma once

#include "core/config/configuration.h"
#include "core/config/plugin_catalog.h"
#include "core/config/source_map.h"
#include "core/text/path.h"

namespace schedlab::config {

/// The object that holds a config as text, or a provider's setting that stands for one.
enum class Wrapper { None, ConfigMap, Aks, Managed };

enum class Purpose {
    /// Migrates an older format.
    Convert,
    /// Refuses all that kube-scheduler refuses, older formats too.
    Verify,
};

struct ReadOptions {
    Purpose purpose = Purpose::Convert;
    /// It also gives the release whose rules hold.
    const PluginCatalog* catalog = &PluginCatalog::inTree();
};

struct ConfigReading {
    /// Nothing when the diagnostics hold an error.
    std::optional<Configuration> configuration;
    Diagnostics diagnostics;
    Wrapper wrapper = Wrapper::None;
    /// Where in the wrapper the text is.
    Path embeddedAt;
    /// `v1beta1` to `v1beta3`, or `Policy`; empty for v1.
    std::string migratedFrom;
    /// The config as written, without its wrapper; for an older format, the v1 config that it became.
    Value written;
    SourceMap sourceMap;
    /// The version of Kubernetes that a provider's description of the cluster gives.
    std::string clusterVersion;
};

/// The text in a ConfigMap or an AKS resource that is a scheduler config; absent if there is none.
TreeNode embeddedConfig(TreeNode root);

/// Whether a document is a KubeSchedulerConfiguration of any version, a scheduler Policy, a wrapper of one, or the
/// scheduler setting of EKS, OpenShift or GKE.
bool holdsConfig(TreeNode root);

/// Of the documents of one file, the first that holds a config; else the first, and absent if there is none.
TreeNode findConfigDocument(const std::vector<Tree>& documents);

/// Reads the config in a UTF-8 text, which begins at `start` in its file.
ConfigReading readConfig(std::string_view text, Location start, const ReadOptions& options = {});

/// Why the catalog's release would refuse a config that was read for another. They have a field and no location.
Diagnostics problemsOn(const Configuration& configuration, const PluginCatalog& catalog);

} // namespace schedlab::config
