#pragma once

#include "core/base/release.h"
#include "core/config/configuration.h"
#include "core/live/api_client.h"
#include "core/text/tree.h"

namespace schedlab::live {

/// The `--config` of a scheduler's pod.
struct ConfigMount {
    /// `namespace/name` of the pod.
    std::string pod;
    std::string path;
    std::string ns;
    /// Empty when the file comes from elsewhere, such as the node's disk.
    std::string configMap;
    std::string key;
};

/// None unless this pod, as the server sent it, runs a scheduler with a config file.
std::optional<ConfigMount> findConfigMount(TreeNode pod);

/// Reads the scheduler's config where a cluster shows it: in the AKS resource, or in ConfigMaps that schedulers mount.
/// Where several schedulers run, their profiles are joined into one config.
class SchedulerConfigSearch : public QObject {
    Q_OBJECT
public:
    SchedulerConfigSearch(ApiClient& client, std::vector<ConfigMount> mounts, const Release& release);

    bool isDone() const { return m_open == 0; }
    /// None: the default is assumed.
    const std::optional<config::Configuration>& configuration() const { return m_configuration; }
    /// Where it came from, or that it is assumed and why.
    const Diagnostics& notices() const { return m_notices; }

signals:
    void done();

private:
    struct Source {
        std::string name;
        std::optional<config::Configuration> configuration;
        std::string problem;
    };

    void fetch(ApiPath path, std::string name, std::string key);
    void conclude();

    ApiClient& m_client;
    Release m_release;
    std::vector<Source> m_sources;
    int m_open = 0;
    std::optional<config::Configuration> m_configuration;
    Diagnostics m_notices;
};

} // namespace schedlab::live
