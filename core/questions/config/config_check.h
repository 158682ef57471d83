// A config on the release that it is for: whether it is taken, what it means there, and advice.
#pragma once

#include "core/config/advice/advice.h"
#include "core/config/config_reader.h"
#include "core/document/loader.h"

namespace schedlab {

struct ConfigRequest {
    /// As for readConfigSource().
    std::string argument;
    config::Purpose purpose = config::Purpose::Verify;
    /// Files with the cluster that it is for.
    std::vector<std::string> clusterPaths;
    ReleaseRequest asked;
};

struct OpenedConfig {
    /// Its diagnostics include those about the release, and the errors in the cluster's files.
    config::ConfigReading reading;
    /// None if the config could not be read.
    std::optional<SourceFile> source;
    /// The release and why it is that one, and the cluster if one was given.
    Inputs inputs;
    bool hasCluster = false;
    /// The release that would hold if none had been asked for.
    Release unaskedRelease;
    /// Nothing gave a version.
    bool isReleaseAssumed = false;

    const config::PluginCatalog& catalog() const { return config::PluginCatalog::inTree(inputs.release); }
};

/// The release is chosen as for a run; a version in a provider's description of the cluster counts as the server's.
OpenedConfig openConfig(const ConfigRequest& request);

/// A problem, or a piece of advice.
struct ConfigFinding {
    Diagnostic diagnostic;
    /// Empty for a problem.
    std::string rule;
    std::vector<std::string> fixes;
};

struct ConfigCheck {
    std::vector<ConfigFinding> findings;
    /// For each release with its default gates, oldest first: whether it takes the config.
    std::vector<std::pair<Release, bool>> verdicts;
    /// What the config means on its release, and not on the unasked one, in sentences without a full stop.
    std::vector<std::string> changes;
};

/// Simulates the cluster, if there is one.
ConfigCheck checkConfig(const OpenedConfig& opened);

} // namespace schedlab
