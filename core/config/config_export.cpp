#include "core/config/config_export.h"

#include "core/api/decode/validation.h"
#include "core/config/advice/advice.h"
#include "core/config/aks.h"
#include "core/config/config_reader.h"
#include "core/config/config_writer.h"
#include "core/config/decode/config_decoder.h"
#include "core/config/managed_schedulers.h"
#include "core/config/plugin_validation.h"
#include "core/config/profile_differences.h"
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

/// Of all the advice, what keeps a profile from scheduling any pod.
Diagnostics whatStopsScheduling(const Configuration& configuration, const PluginCatalog& catalog) {
    constexpr std::array<std::string_view, 3> rules{"not-prepared", "affinity-for-no-node",
                                                    "default-scheduler-misspelt"};
    Diagnostics found;
    for (const Advice& advice : advise(configuration, nullptr, catalog))
        if (std::ranges::count(rules, advice.rule) > 0)
            found.push_back({Severity::Warning, {}, advice.field, advice.message});
    return found;
}

ManagedExport nearestSetting(const Profile& profile, const ExportOptions& options) {
    const std::string cluster = options.name.empty() ? "CLUSTER" : options.name;
    switch (options.format) {
    case ExportFormat::Eks:
        return exportEks(profile, cluster, options.release);
    case ExportFormat::CloudFormation:
        return exportCloudFormation(profile, options.release);
    case ExportFormat::OpenShift:
        return exportOpenShift(profile, options.release);
    default:
        return exportGke(profile, cluster, options.release);
    }
}

Export managedExport(const Configuration& configuration, const ExportOptions& options) {
    const Profile* usual = configuration.findProfile(names::defaultScheduler.str());
    const Profile& profile = usual ? *usual : configuration.profiles.front();
    const std::string path = fmt::format("profiles[{}].", &profile - configuration.profiles.data());
    const ManagedExport setting = nearestSetting(profile, options);
    Export result{fmt::format("# {}.\n{}", setting.basis, setting.text), setting.problems};
    for (Diagnostic& problem : result.diagnostics)
        problem.field.insert(0, problem.field.empty() ? "" : path);
    const auto lose = [&](std::string field, std::string_view what) {
        result.diagnostics.push_back(
            {Severity::Warning, {}, std::move(field), fmt::format("{} cannot express {}", setting.provider, what)});
    };
    const PluginCatalog& catalog = PluginCatalog::inTree(options.release);
    for (const auto& [field, subject, one, other] : differencesBetween(profile, catalog, setting.profile, catalog))
        lose(path + field, fmt::format("that {} {}; there it {}", subject, one, other));
    for (std::size_t index = 0; const Profile& each : configuration.profiles) {
        const std::string field = fmt::format("profiles[{}].schedulerName", index++);
        if (&each != usual && each.schedulerName != setting.profile.schedulerName)
            lose(field, fmt::format("a profile named {}; {}", inQuotes(each.schedulerName),
                                    &each == &profile ? "its setting holds for the pods that name no scheduler"
                                                      : "pods that name it stay pending"));
    }
    if (profile.percentageOfNodesToScore.value_or(0) != 0)
        lose(path + "percentageOfNodesToScore", "this setting");
    const Value settings = minimalConfig(configuration);
    for (const auto& [key, value] : settings.members())
        if (key != "apiVersion" && key != "kind" && key != "profiles")
            lose(key, key == "extenders" ? "extenders" : "this setting");
    return result;
}

std::string secondScheduler(const Configuration& configuration, const Value& written, const ExportOptions& options,
                            Export& result) {
    return fmt::format(
        "# This is for a cluster of Kubernetes {}. A scheduler must not be newer than its API server.\n"
        "# To hand a workload to this scheduler, put this in the spec of its pods:\n#   {}\n{}",
        options.release.minorVersion(), fmt::join(result.workloadLines, "\n# or\n#   "),
        schedulerBundle(toYaml(inClusterConfig(configuration, written, options, result.diagnostics)), options));
}

Export configExport(Configuration configuration, const Value& written, ExportOptions options) {
    const PluginCatalog& catalog = PluginCatalog::inTree(options.release);
    Export result{.diagnostics = problemsOn(configuration, catalog)};
    // The user may have built a scheduler with a plugin that no release has.
    if (!validatePlugins(configuration, catalog).empty() &&
        std::ranges::none_of(Release::all(), [&](const Release& other) {
            return validatePlugins(configuration, PluginCatalog::inTree(other)).empty();
        }))
        for (Diagnostic& diagnostic : result.diagnostics)
            diagnostic.severity =
                diagnostic.field.find(".plugins.") == std::string::npos ? diagnostic.severity : Severity::Warning;
    std::ranges::move(whatStopsScheduling(configuration, catalog), std::back_inserter(result.diagnostics));
    if (options.name.empty())
        options.name = objectNameFor(configuration, options.format);
    if (makesObjects(options.format))
        checkObjectNames(options, result.diagnostics);
    if (isSecondScheduler(options.format))
        leaveDefaultPodsAlone(configuration, options.name, result.diagnostics);
    for (const Profile& profile : configuration.profiles)
        result.workloadLines.push_back("schedulerName: " + toFlowYaml(profile.schedulerName));

    if (isSecondScheduler(options.format)) {
        result.text = secondScheduler(configuration, written, options, result);
    } else if (options.format == ExportFormat::Aks) {
        result.text =
            aksExport(configuration, minimalConfig(configuration, written), options.release, result.diagnostics);
    } else {
        result.text = toYaml(minimalConfig(configuration, written));
        if (options.format == ExportFormat::ConfigMap)
            result.text = toYaml(configMapHolding(result.text, options));
    }
    return result;
}

} // namespace

bool isSecondScheduler(ExportFormat format) {
    return format == ExportFormat::Pod || format == ExportFormat::Deployment;
}

bool makesObjects(ExportFormat format) {
    return format == ExportFormat::ConfigMap || isSecondScheduler(format);
}

bool isCommand(ExportFormat format) {
    return format == ExportFormat::Eks || format == ExportFormat::OpenShift || format == ExportFormat::Gke;
}

Export exportConfig(Configuration configuration, const Value& written, ExportOptions options) {
    const bool isManaged = isCommand(options.format) || options.format == ExportFormat::CloudFormation;
    Export result = isManaged ? managedExport(configuration, options)
                              : configExport(std::move(configuration), written, std::move(options));
    if (hasErrors(result.diagnostics))
        result.text.clear();
    return result;
}

} // namespace schedlab::config
