#include "core/config/config_export.h"

#include "core/api/decode/validation.h"
#include "core/config/aks.h"
#include "core/config/config_writer.h"
#include "core/config/decode/config_decoder.h"
#include "core/config/plugin_validation.h"
#include "core/config/scheduler_bundle.h"
#include "core/text/suggest.h"

#include <fmt/ranges.h>

namespace schedlab::config {
namespace {

/// The cluster's own scheduler has these names for its profile and its lease.
bool isTakenByFirstScheduler(std::string_view name) {
    return name == names::defaultScheduler.str() || name == "kube-scheduler";
}

std::string objectNameFor(const Configuration& configuration, ExportFormat format) {
    const std::string& first = configuration.profiles.front().schedulerName;
    if (!isTakenByFirstScheduler(first) && dnsLabelProblem(first).empty())
        return first;
    return format == ExportFormat::ConfigMap ? "scheduler" : "second-scheduler";
}

void checkObjectNames(const ExportOptions& options, Diagnostics& diagnostics) {
    for (const auto& [what, name] : {std::pair{"name", options.name}, std::pair{"namespace", options.ns}})
        if (const std::string_view problem = dnsLabelProblem(name); !problem.empty())
            diagnostics.push_back({.message = fmt::format("the {} {} will not do: {}", what, inQuotes(name), problem)});
    if (options.format != ExportFormat::ConfigMap && isTakenByFirstScheduler(options.name))
        diagnostics.push_back(
            {.message =
                 fmt::format("the name {} belongs to the cluster's own scheduler; choose another", options.name)});
}

std::string aksExport(const Configuration& configuration, Value config, const Release& release,
                      Diagnostics& diagnostics) {
    std::vector<std::string_view> harmless(processSettings.begin(), processSettings.end());
    harmless.emplace_back("parallelism");
    for (const std::string_view key : harmless) {
        if (config.find(key))
            diagnostics.push_back(
                {Severity::Warning, {}, std::string(key), "is left out, as AKS does not let you set it"});
        config.erase(key);
    }
    std::ranges::move(checkAksRules(configuration, config, release), std::back_inserter(diagnostics));
    return toYaml(Value::map({{"apiVersion", aksApiVersion},
                              {"kind", aksKind},
                              {"metadata", Value::map({{"name", aksResourceName}})},
                              {"spec", Value::map({{"rawConfig", toYaml(config)}})}}));
}

/// Two schedulers that both serve default-scheduler would race for every pod.
void leaveDefaultPodsAlone(Configuration& configuration, const std::string& name, Diagnostics& diagnostics) {
    for (std::size_t index = 0; index < configuration.profiles.size(); ++index) {
        if (configuration.profiles[index].schedulerName != names::defaultScheduler.str())
            continue;
        std::string free = name;
        while (configuration.findProfile(free))
            free += "-default";
        configuration.profiles[index].schedulerName = free;
        diagnostics.push_back({Severity::Warning,
                               {},
                               fmt::format("profiles[{}].schedulerName", index),
                               fmt::format("default-scheduler is renamed to {}, or this scheduler would race the "
                                           "cluster's own for the same pods",
                                           free)});
    }
}

/// A config for a scheduler that runs in a pod, with its ServiceAccount's token and a lease of its own.
Value inClusterConfig(const Configuration& configuration, Value written, const ExportOptions& options,
                      Diagnostics& diagnostics) {
    if (Value* client = written.find("clientConnection"); client && client->find("kubeconfig")) {
        client->erase("kubeconfig");
        diagnostics.push_back({Severity::Notice,
                               {},
                               "clientConnection.kubeconfig",
                               "is left out, as the scheduler uses its ServiceAccount"});
    }
    if (!written["leaderElection"]["leaderElect"].boolean(true))
        written["leaderElection"] = {}; // The rest was never checked.
    Value& election = written["leaderElection"];
    election["leaderElect"] = true;
    election["resourceName"] = options.name;
    election["resourceNamespace"] = options.ns;
    return minimalConfig(configuration, written);
}

} // namespace

Export exportConfig(Configuration configuration, const Value& written, ExportOptions options) {
    Export result;
    // Only a declared plugin can be unknown here, and the user may have built a scheduler with it.
    for (Diagnostic& diagnostic : result.diagnostics = validatePlugins(configuration))
        diagnostic.severity = Severity::Warning;
    const bool runsInPod = options.format == ExportFormat::Pod || options.format == ExportFormat::Deployment;
    if (options.name.empty())
        options.name = objectNameFor(configuration, options.format);
    if (runsInPod || options.format == ExportFormat::ConfigMap)
        checkObjectNames(options, result.diagnostics);
    if (runsInPod)
        leaveDefaultPodsAlone(configuration, options.name, result.diagnostics);
    for (const Profile& profile : configuration.profiles)
        result.workloadLines.push_back("schedulerName: " + toFlowYaml(profile.schedulerName));

    if (runsInPod) {
        result.yaml = "# To hand a workload to this scheduler, put this in the spec of its pods:\n";
        result.yaml += fmt::format("#   {}\n", fmt::join(result.workloadLines, "\n# or\n#   "));
        result.yaml +=
            schedulerBundle(toYaml(inClusterConfig(configuration, written, options, result.diagnostics)), options);
    } else if (options.format == ExportFormat::Aks) {
        result.yaml =
            aksExport(configuration, minimalConfig(configuration, written), options.release, result.diagnostics);
    } else {
        result.yaml = toYaml(minimalConfig(configuration, written));
        if (options.format == ExportFormat::ConfigMap)
            result.yaml = toYaml(configMapHolding(result.yaml, options));
    }
    if (hasErrors(result.diagnostics))
        result.yaml.clear();
    return result;
}

} // namespace schedlab::config
