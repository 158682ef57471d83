#include "app/cli/input_options.h"

#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "core/document/applied.h"
#include "core/document/document.h"
#include "core/simulation/simulation.h"

#include <CLI/CLI.hpp>

#include <cerrno>
#include <cstdlib>
#include <unordered_set>

namespace schedlab::cli {
namespace {

/// CLI11 would take one that is too large as the largest, and a negative one as a large one.
std::string problemOfSeed(const std::string& text) {
    errno = 0;
    std::ignore = std::strtoull(text.c_str(), nullptr, 0);
    return errno == ERANGE || text.find('-') != std::string::npos ? "a seed is 0 or more, and below 2^64" : "";
}

} // namespace

void InputOptions::addTo(CLI::App& command, bool withConfig) {
    command.add_option("-f,--filename", m_paths, "Manifests: a file, a folder, or - for standard input; repeatable")
        ->type_name(fileType)
        ->allow_extra_args(false);
    command.add_option("--apply", m_appliedPaths, "Manifests to lay over the input as kubectl apply would; repeatable")
        ->type_name(fileType)
        ->allow_extra_args(false);
    CLI::Option* live = command.add_flag("--live", m_isLive, "Read a cluster, read-only; any files go on top of it");
    command.add_option("--kubeconfig", m_live.kubeconfig, "In place of $KUBECONFIG or ~/.kube/config")
        ->type_name(fileType)
        ->check(CLI::Validator([](const std::string& path) { return path.empty() ? "the path is empty" : ""; }, ""))
        ->needs(live);
    command.add_option("--context", m_live.context, "In place of the kubeconfig's current context")
        ->type_name("NAME")
        ->needs(live);
    if (withConfig)
        command.add_option("--config", m_configPath, "A KubeSchedulerConfiguration, in place of any in the input")
            ->type_name(fileType);
    command.add_option("--seed", m_seed, "Decides ties; 1 unless the input's Scenario has another")
        ->type_name("N")
        ->check(CLI::Validator(problemOfSeed, ""));
    command
        .add_option("--prefer", m_preferences, "Lets this node win when it is among those tied for first; repeatable")
        ->type_name("NS/POD=NODE")
        ->allow_extra_args(false);
    command.add_flag("--allow-extenders", m_allowsExtenders, "Sends pods and nodes to the config's extender URLs");
}

bool InputOptions::applyPreferences(Scenario& scenario) const {
    for (const std::string& preference : m_preferences) {
        const std::size_t equals = preference.find('=');
        if (equals == 0 || equals == std::string::npos || equals + 1 == preference.size()) {
            fail(fmt::format("--prefer {}: write it as NAMESPACE/POD=NODE", preference));
            return false;
        }
        scenario.preferences[podKey(preference.substr(0, equals))] = preference.substr(equals + 1);
    }
    return true;
}

void InputOptions::warnOfIdlePreferences(const Run& run) const {
    Scenario flags;
    if (m_preferences.empty() || !applyPreferences(flags))
        return;
    std::unordered_set<std::string> pods;
    for (const PodResult& result : run.pods)
        pods.insert(result.pod->pod->meta.key());
    const std::unordered_set<Symbol> nodes(run.nodeNames.begin(), run.nodeNames.end());
    for (const auto& [pod, node] : flags.preferences)
        if (!pods.contains(pod) || !nodes.contains(Symbol(node)))
            printDiagnostics({{.severity = Severity::Warning,
                               .message = fmt::format("--prefer {}={}: the run has no such {}", pod, node,
                                                      pods.contains(pod) ? "node" : "pod to schedule")}});
}

void InputOptions::allowExtenders(Inputs& inputs) const {
    if (m_allowsExtenders)
        for (const config::Extender& extender : inputs.config.extenders)
            inputs.allowedExtenders.push_back(extender.urlPrefix);
}

std::optional<LoadResult> InputOptions::read(Snapshot* pruned) {
    if (m_paths.empty() && !m_isLive) {
        fail("no input: name a file or folder with -f, use -f - for standard input, or read a cluster with --live");
        return std::nullopt;
    }
    const std::optional<LiveReading> cluster = m_isLive ? readLiveCluster(m_live) : LiveReading();
    if (!cluster) {
        m_failure = ExitStatus::ClusterUnreadable;
        return std::nullopt;
    }
    // What feeds standard input may be prompting.
    ProgressLine line(std::ranges::count(m_paths, "-") > 0 || m_configPath == "-" ? "" : "Reading");
    LoadRequest request{.paths = m_paths,
                        .configPath = m_configPath,
                        .baseObjects = cluster->snapshot.decoded(),
                        .progress = [&](std::uint64_t done, std::uint64_t total) {
                            line.show(fmt::format("Reading: {} of {} MB", done / 1'000'000, total / 1'000'000));
                        }};
    if (!m_isLive && !pruned)
        return schedlab::load(std::move(request));

    const std::optional<Document> document = Document::open(std::move(request));
    LoadResult loaded = *document->snapshot();
    if (!hasOwnConfig(*document)) {
        loaded.inputs.config = cluster->snapshot.config.value_or(loaded.inputs.config);
        std::ranges::copy(cluster->configNotices, std::back_inserter(loaded.diagnostics));
    }
    if (pruned && loaded.ok()) {
        line.show("Pruning");
        *pruned = snapshotOf(*document, cluster->snapshot);
    }
    return loaded;
}

std::optional<Snapshot> InputOptions::snapshot(Duration recordFor) {
    m_live.recordFor = recordFor;
    Snapshot pruned;
    Scenario flags;
    const std::optional<LoadResult> loaded = applyPreferences(flags) ? read(&pruned) : std::nullopt;
    if (loaded)
        printDiagnostics(loaded->diagnostics);
    if (!loaded || !loaded->ok())
        return std::nullopt;
    if (m_seed)
        pruned.scenario["seed"] = *m_seed;
    for (const auto& [pod, node] : flags.preferences)
        pruned.scenario["preferences"][pod] = node;
    return pruned;
}

std::optional<Inputs> InputOptions::load() {
    std::optional<LoadResult> result = read(nullptr);
    if (!result)
        return std::nullopt;
    LoadResult& loaded = *result;
    printDiagnostics(loaded.diagnostics);
    if (!loaded.ok() || !applyPreferences(loaded.inputs.scenario))
        return std::nullopt;
    loaded.inputs.scenario.seed = m_seed.value_or(loaded.inputs.scenario.seed);
    allowExtenders(loaded.inputs);
    for (const std::string& path : m_appliedPaths) {
        const AppliedManifests applied = readAppliedManifests({.paths = {path}});
        printDiagnostics(applied.diagnostics);
        if (hasErrors(applied.diagnostics))
            return std::nullopt;
        std::ranges::copy(applied.changes, std::back_inserter(loaded.inputs.applied));
    }
    return std::move(loaded.inputs);
}

RunPtr InputOptions::run(bool despiteRefusals) {
    std::optional<Inputs> inputs = load();
    if (!inputs)
        return nullptr;
    RunPtr run = [&] {
        ProgressLine line("Scheduling");
        return simulate(std::move(*inputs), {.progress = [&](std::size_t done, std::size_t queued) {
                            line.show(fmt::format("Scheduling: {} cycles done, {} pods queued", done, queued));
                        }});
    }();
    printDiagnostics(run->diagnostics);
    warnOfIdlePreferences(*run);
    if (m_isLive && m_paths.empty())
        printSecondOpinions(*run);
    return hasErrors(run->diagnostics) && !despiteRefusals ? nullptr : run;
}

std::string podKey(const std::string& argument) {
    return argument.find('/') == std::string::npos ? "default/" + argument : argument;
}

} // namespace schedlab::cli
