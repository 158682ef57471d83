#pragma once

#include "app/cli/command.h"
#include "app/cli/live_input.h"
#include "core/document/loader.h"
#include "core/simulation/run.h"

#include <optional>
#include <string>
#include <vector>

namespace schedlab::cli {

/// INPUT, as every command that reads a cluster takes it. Each method prints the problems that it finds.
class InputOptions {
public:
    /// Without `withConfig`, the command adds a --config of its own. This must outlive the parse.
    void addTo(CLI::App& command, bool withConfig = true);

    /// Nothing when the input is bad; failure() then gives the exit status.
    std::optional<Inputs> load();
    /// Loads and simulates. Null when the input is bad, or admission refuses a pod.
    RunPtr run(bool despiteRefusals = false);
    /// Applies --allow-extenders. load() does so; call it again after changing the config.
    void allowExtenders(Inputs& inputs) const;
    /// The input as pruned manifests. With a length, a live cluster's changes are recorded for that long.
    std::optional<Snapshot> snapshot(Duration recordFor);
    const std::vector<std::string>& appliedPaths() const { return m_appliedPaths; }
    ExitStatus failure() const { return m_failure; }

private:
    /// Reads the cluster, if there is one, and the files on top of it. Fills in `pruned` unless that is null.
    std::optional<LoadResult> read(Snapshot* pruned);
    void addClusterOptions(CLI::App& command);
    /// The files of a request are read with this.
    LoadSettings settingsFor(const LiveReading& cluster) const;
    bool readApplied(Inputs& inputs) const;
    bool applyPreferences(Scenario& scenario, Symbol ns) const;
    void warnOfIdlePreferences(const Run& run) const;

    std::vector<std::string> m_paths;
    std::vector<std::string> m_appliedPaths;
    bool m_isLive = false;
    LiveRequest m_live;
    std::string m_configPath;
    std::string m_kubernetes;
    std::vector<std::string> m_featureGates;
    std::vector<std::string> m_traceColumns;
    std::optional<std::uint64_t> m_seed;
    std::vector<std::string> m_preferences;
    bool m_allowsExtenders = false;
    ExitStatus m_failure = ExitStatus::BadInput;
};

} // namespace schedlab::cli
