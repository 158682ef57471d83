#include "app/cli/input_options.h"

#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "core/api/decode/validation.h"
#include "core/document/applied.h"
#include "core/document/config_in_force.h"
#include "core/simulation/simulation.h"
#include "core/snapshot/pruned_targets.h"
#include "core/text/go_duration.h"
#include "core/text/suggest.h"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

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

std::string problemOfNamespace(const std::string& name) {
    return name.empty() || dnsLabelProblem(name).empty() ? "" : inQuotes(name) + " is not the name of a namespace";
}

/// As in kubectl, a bare number is in seconds.
std::optional<Duration> requestTimeoutOf(const std::string& text) {
    const bool isBare = text.find_first_not_of("0123456789") == std::string::npos;
    const auto length = config::parseGoDuration(isBare ? text + 's' : text);
    if (!length || length->count() < 0)
        return std::nullopt;
    return std::min<Duration>(std::chrono::ceil<Duration>(*length), std::chrono::hours(24));
}

/// `web` means `NAMESPACE/web`.
std::string podKey(const std::string& argument, Symbol ns) {
    return argument.find('/') == std::string::npos ? fmt::format("{}/{}", ns, argument) : argument;
}

} // namespace

void InputOptions::addTo(CLI::App& command, bool withConfig) {
    command
        .add_option("-f,--filename,--file", m_paths, "Manifests: a file, a folder, or - for standard input; repeatable")
        ->type_name(fileType)
        ->allow_extra_args(false);
    command.add_option("--apply", m_appliedPaths, "Manifests to lay over the input as kubectl apply would; repeatable")
        ->type_name(fileType)
        ->allow_extra_args(false);
    command.add_option("-n,--namespace", m_live.ns, "Of a target, and of manifests, that name none")
        ->type_name("NAME")
        ->check(CLI::Validator(problemOfNamespace, ""));
    addClusterOptions(command);
    command.add_option("--kubernetes", m_kubernetes, "The release to model, such as 1.33; else that of the input")
        ->type_name("VERSION");
    command.add_option("--feature-gates", m_featureGates, "As on kube-scheduler and the API server; repeatable")
        ->type_name("A=true,B=false")
        ->allow_extra_args(false);
    command.add_option("--column", m_traceColumns, "The column of a CSV job trace that holds a field; repeatable")
        ->type_name("FIELD=HEADER[:UNIT]")
        ->allow_extra_args(false);
    if (withConfig)
        command
            .add_option("--config", m_configPath,
                        "A KubeSchedulerConfiguration or preset:NAME, in place of any in the input")
            ->type_name(fileOrPresetType);
    command.add_option("--seed", m_seed, "Decides ties; 1 unless the input's Scenario has another")
        ->type_name("N")
        ->check(CLI::Validator(problemOfSeed, ""));
    command
        .add_option("--prefer", m_preferences, "Lets this node win when it is among those tied for first; repeatable")
        ->type_name("NS/POD=NODE")
        ->allow_extra_args(false);
    command.add_flag("--allow-extenders", m_allowsExtenders, "Sends pods and nodes to the config's extender URLs");
}

void InputOptions::addClusterOptions(CLI::App& command) {
    CLI::Option* live = command.add_flag("--live", m_isLive, "Read a cluster, read-only; any files go on top of it");
    command.add_option("--kubeconfig", m_live.kubeconfig, "In place of $KUBECONFIG or ~/.kube/config")
        ->type_name(fileType)
        ->check(CLI::Validator([](const std::string& path) { return path.empty() ? "the path is empty" : ""; }, ""))
        ->needs(live);
    command.add_option("--context", m_live.context, "In place of the kubeconfig's current context")
        ->type_name("NAME")
        ->needs(live);
    command.add_option("--as", m_live.asUser, "The user to impersonate")->type_name("USER")->needs(live);
    command.add_option("--as-group", m_live.asGroups, "A group to impersonate; repeatable")
        ->type_name("GROUP")
        ->allow_extra_args(false)
        ->needs(live);
    command.add_option("--as-uid", m_live.asUid, "The uid to impersonate")->type_name("UID")->needs(live);
    command
        .add_option_function<std::string>(
            "--request-timeout", [this](const std::string& text) { m_live.requestTimeout = *requestTimeoutOf(text); },
            "How long one request may take, such as 20s; 0 for no limit")
        ->type_name("TIME")
        ->check(CLI::Validator(
            [](const std::string& text) { return requestTimeoutOf(text) ? "" : "write a length such as 20s or 2m"; },
            ""))
        ->needs(live);
}

LoadSettings InputOptions::settingsFor(const LiveReading& cluster) const {
    const std::string& ns = m_isLive ? cluster.ns : m_live.ns;
    return {{{m_kubernetes, fmt::format("{}", fmt::join(m_featureGates, ","))}, cluster.serverVersion},
            ns.empty() ? names::defaultNamespace : Symbol(ns)};
}

bool InputOptions::readApplied(Inputs& inputs) const {
    for (const std::string& path : m_appliedPaths) {
        const AppliedManifests applied = readAppliedManifests(
            {.paths = {path}, .settings = {{inputs.release.request()}, inputs.defaultNamespace}, .refusesEmpty = true});
        printDiagnostics(applied.diagnostics);
        if (hasErrors(applied.diagnostics))
            return false;
        std::ranges::copy(applied.changes, std::back_inserter(inputs.applied));
    }
    printDiagnostics(findPrunedTargets(inputs));
    return true;
}

bool InputOptions::applyPreferences(Scenario& scenario, Symbol ns) const {
    for (const std::string& preference : m_preferences) {
        const std::size_t equals = preference.find('=');
        if (equals == 0 || equals == std::string::npos || equals + 1 == preference.size()) {
            fail(fmt::format("--prefer {}: write it as NAMESPACE/POD=NODE", preference));
            return false;
        }
        scenario.preferences[podKey(preference.substr(0, equals), ns)] = preference.substr(equals + 1);
    }
    return true;
}

void InputOptions::warnOfIdlePreferences(const Run& run) const {
    Scenario flags;
    if (m_preferences.empty() || !applyPreferences(flags, run.inputs.defaultNamespace))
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
    if (std::ranges::count(m_paths, "-") + std::ranges::count(m_appliedPaths, "-") + (m_configPath == "-") > 1) {
        fail("standard input can be read only once; give - to only one of -f, --apply and --config");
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
                        .settings = settingsFor(*cluster),
                        .traceColumns = m_traceColumns,
                        .refusesEmpty = true,
                        .progress = [&](std::uint64_t done, std::uint64_t total) {
                            line.show(fmt::format("Reading: {} of {} MB", done / 1'000'000, total / 1'000'000));
                        }};
    if (!m_isLive && !pruned)
        return schedlab::load(std::move(request));

    const std::optional<Document> document = Document::open(std::move(request));
    LoadResult loaded = *document->snapshot();
    if (!configInForce(*document)) {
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
    if (!m_appliedPaths.empty()) {
        fail("a snapshot holds the input as it is, without --apply; give the same --apply when you open it");
        return std::nullopt;
    }
    m_live.recordFor = recordFor;
    Snapshot pruned;
    Scenario flags;
    const std::optional<LoadResult> loaded = read(&pruned);
    if (loaded)
        printDiagnostics(loaded->diagnostics);
    if (!loaded || !loaded->ok() || !applyPreferences(flags, loaded->inputs.defaultNamespace))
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
    if (!loaded.ok() || !applyPreferences(loaded.inputs.scenario, loaded.inputs.defaultNamespace))
        return std::nullopt;
    loaded.inputs.scenario.seed = m_seed.value_or(loaded.inputs.scenario.seed);
    allowExtenders(loaded.inputs);
    if (!readApplied(loaded.inputs))
        return std::nullopt;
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
    // Never freed: the process ends with the command, and taking a large run apart would only delay that.
    static auto& kept = *new std::vector<RunPtr>;
    kept.push_back(run);
    printDiagnostics(run->diagnostics);
    warnOfIdlePreferences(*run);
    if (m_isLive && m_paths.empty() && m_appliedPaths.empty())
        printSecondOpinions(*run);
    return hasErrors(run->diagnostics) && !despiteRefusals ? nullptr : run;
}

} // namespace schedlab::cli
