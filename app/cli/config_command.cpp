#include "app/cli/command.h"
#include "app/cli/config_argument.h"
#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "core/base/release.h"
#include "core/config/config_export.h"
#include "core/config/config_writer.h"
#include "core/config/effective_config.h"
#include "core/config/presets.h"
#include "core/document/loader.h"
#include "core/questions/compare/run_summary.h"
#include "core/simulation/simulation.h"

#include <CLI/CLI.hpp>

#include <iostream>

#include <fmt/ranges.h>

namespace schedlab::cli {
namespace {

struct ConfigOptions {
    std::string file;
    std::string output;
    std::vector<std::string> workload;
    bool failOnWarning = false;
    std::string format;
    config::ExportOptions exporting;
};

/// A problem or a piece of advice, as `config check` reports it.
struct ConfigFinding {
    Diagnostic diagnostic;
    std::string rule;
    std::vector<std::string> fixes;
};

std::vector<ConfigFinding> findingsOf(const config::ConfigReading& reading, const std::vector<std::string>& workload) {
    std::vector<ConfigFinding> findings;
    for (const Diagnostic& diagnostic : reading.diagnostics)
        findings.push_back({diagnostic});
    if (!reading.configuration)
        return findings;
    std::optional<config::ClusterFacts> cluster;
    if (!workload.empty()) {
        ProgressLine line(std::ranges::count(workload, "-") > 0 ? "" : "Reading");
        LoadResult loaded = load({.paths = workload});
        for (const Diagnostic& diagnostic : loaded.diagnostics)
            if (diagnostic.severity == Severity::Error)
                findings.push_back({diagnostic});
        if (!loaded.ok())
            return findings;
        loaded.inputs.config = *reading.configuration;
        line.show("Scheduling");
        cluster = clusterFactsOf(*simulate(std::move(loaded.inputs)));
    }
    for (const config::Advice& advice : config::advise(*reading.configuration, cluster ? &*cluster : nullptr)) {
        findings.push_back(
            {{advice.severity, reading.sourceMap.locate(advice.field), advice.field, advice.message}, advice.rule});
        for (const config::Fix& fix : advice.fixes)
            findings.back().fixes.push_back(fix.title);
    }
    return findings;
}

Value findingValue(const ConfigFinding& finding) {
    constexpr std::array severities{"notice", "warning", "error"};
    const Diagnostic& diagnostic = finding.diagnostic;
    return Value::map({{"severity", severities[static_cast<std::size_t>(diagnostic.severity)]},
                       {"file", diagnostic.location.file},
                       {"line", diagnostic.location.line},
                       {"column", diagnostic.location.column},
                       {"field", diagnostic.field},
                       {"message", diagnostic.message},
                       {"rule", finding.rule.empty() ? Value() : Value(finding.rule)},
                       {"fixes", Value::list(std::vector<Value>(finding.fixes.begin(), finding.fixes.end()))}});
}

ExitStatus runConfigCheck(const ConfigOptions& options) {
    const config::ConfigReading reading = readConfigArgument(options.file, {config::Purpose::Verify});
    Diagnostics diagnostics;
    Value findings = Value::list();
    for (const ConfigFinding& finding : findingsOf(reading, options.workload)) {
        findings.append(findingValue(finding));
        diagnostics.push_back(finding.diagnostic);
        if (!finding.fixes.empty())
            diagnostics.back().message += fmt::format(" (fix: {})", fmt::join(finding.fixes, "; or: "));
    }
    printDiagnostics(diagnostics);
    if (options.output == "json")
        std::cout << toJson(Value::map({{"apiVersion", "schedlab/v1"},
                                        {"kind", "ConfigCheck"},
                                        {"valid", reading.configuration.has_value()},
                                        {"findings", findings}}))
                  << '\n';
    else if (reading.configuration)
        std::cout << printable(fmt::format("{}: valid for kube-scheduler {}\n", options.file, Release().version()));
    if (hasErrors(diagnostics))
        return ExitStatus::BadInput;
    const bool warns = std::ranges::find(diagnostics, Severity::Warning, &Diagnostic::severity) != diagnostics.end();
    return options.failOnWarning && warns ? ExitStatus::CheckFailed : ExitStatus::Done;
}

void printProfileTable(const config::Profile& profile) {
    std::cout << printable(fmt::format("\nProfile {}\n", profile.schedulerName));
    std::vector<std::vector<std::string>> rows{{"POINT", "PLUGIN", "WEIGHT", "FROM"}};
    for (const ExtensionPoint point : config::configurablePoints) {
        std::string label = config::fieldName(point);
        for (const config::ResolvedPlugin& plugin : config::pluginsAt(profile, point)) {
            const std::array<std::string, 3> origins{"default", "multiPoint", config::fieldName(point)};
            rows.push_back({std::exchange(label, ""), plugin.name,
                            plugin.weight == 0 ? "" : std::to_string(plugin.weight),
                            origins[static_cast<std::size_t>(plugin.origin)]});
        }
        if (!label.empty())
            rows.push_back({label, "-", "", ""});
    }
    printTable(rows, "  ");
    rows = {{"SETTING OF", "VALUE"}};
    if (profile.percentageOfNodesToScore)
        rows.push_back({"the profile", fmt::format("percentageOfNodesToScore: {}", *profile.percentageOfNodesToScore)});
    for (const std::string_view plugin : config::pluginsWithArgs)
        if (const Value args = config::argsValue(profile.args, plugin, true); config::isInstantiated(profile, plugin))
            for (const auto& [key, value] : args.members())
                rows.push_back({std::string(plugin), fmt::format("{}: {}", key, toFlowYaml(value))});
    std::cout << '\n';
    printTable(rows, "  ");
}

ExitStatus runConfigShow(const ConfigOptions& options) {
    const config::ConfigReading reading = readConfigArgument(options.file, {config::Purpose::Verify});
    printDiagnostics(reading.diagnostics);
    if (!reading.configuration)
        return ExitStatus::BadInput;
    const config::Configuration& configuration = *reading.configuration;
    const Value effective = config::effectiveConfig(configuration, reading.written);
    if (options.output == "json") {
        std::cout << toJson(Value::map({{"effective", effective},
                                        {"order", config::pluginOrder(configuration)},
                                        {"weights", config::pluginWeights(configuration)}}))
                  << '\n';
        return ExitStatus::Done;
    }
    std::vector<std::vector<std::string>> rows;
    for (const char* key :
         {"parallelism", "percentageOfNodesToScore", "podInitialBackoffSeconds", "podMaxBackoffSeconds"})
        rows.push_back({key, effective[key].text()});
    for (Value extender : effective["extenders"].items()) {
        extender.erase("tlsConfig"); // It may hold a private key.
        rows.push_back({"extender", toFlowYaml(extender)});
    }
    printTable(rows);
    std::ranges::for_each(configuration.profiles, printProfileTable);
    return ExitStatus::Done;
}

ExitStatus runConfigExport(ConfigOptions options) {
    const config::ConfigReading reading = readConfigArgument(options.file, {config::Purpose::Convert});
    printDiagnostics(reading.diagnostics);
    if (!reading.configuration)
        return ExitStatus::BadInput;
    options.exporting.format = static_cast<config::ExportFormat>(
        std::ranges::find(config::exportFormatNames, options.format) - config::exportFormatNames.begin());
    config::Export result = config::exportConfig(*reading.configuration, reading.written, options.exporting);
    for (Diagnostic& diagnostic : result.diagnostics)
        if (!diagnostic.field.empty())
            diagnostic.location = reading.sourceMap.locate(diagnostic.field);
    printDiagnostics(result.diagnostics);
    std::cout << result.yaml;
    return hasErrors(result.diagnostics) ? ExitStatus::BadInput : ExitStatus::Done;
}

ExitStatus listPresets() {
    std::vector<std::vector<std::string>> rows;
    for (const config::Preset& preset : config::presets())
        rows.push_back({"preset:" + preset.id, preset.summary});
    printTable(rows);
    return ExitStatus::Done;
}

std::shared_ptr<ConfigOptions> optionsWithFile(CLI::App& command) {
    auto options = std::make_shared<ConfigOptions>();
    command.add_option("FILE", options->file, configArgumentHelp)->type_name(fileOrPresetType)->required();
    return options;
}

} // namespace

void addConfigCommand(CLI::App& app) {
    CLI::App& command =
        *app.add_subcommand("config", "Check, show or export a scheduler config")->require_subcommand(1);

    CLI::App& check =
        *command.add_subcommand("check", "Accept or refuse a config as kube-scheduler does, and give advice");
    const auto checking = optionsWithFile(check);
    check.add_option("-f,--file", checking->workload, "The workload that it is for, for more advice; repeatable")
        ->type_name(fileType)
        ->allow_extra_args(false);
    check.add_flag("--fail-on-warning", checking->failOnWarning, "Exit with 1 when a valid config draws a warning");
    addOutputOption(check, checking->output, {"text", "json"});
    onRun(check, [checking] { return runConfigCheck(*checking); });

    CLI::App& show = *command.add_subcommand("show", "Show what runs, in what order and at what weight");
    const auto showing = optionsWithFile(show);
    addOutputOption(show, showing->output, {"table", "json"});
    onRun(show, [showing] { return runConfigShow(*showing); });

    CLI::App& write =
        *command.add_subcommand("export", "Print a config in the form that a cluster takes, migrated to v1");
    const auto writing = optionsWithFile(write);
    writing->format = config::exportFormatNames.front();
    write.add_option("--as", writing->format, "pod and deployment give a second scheduler, ready to apply")
        ->check(
            CLI::IsMember(std::vector<std::string>(config::exportFormatNames.begin(), config::exportFormatNames.end())))
        ->capture_default_str();
    write.add_option("--name", writing->exporting.name, "The name of the objects; by default the first profile's");
    write.add_option("--namespace", writing->exporting.ns, "Their namespace")->capture_default_str();
    write.add_option("--image", writing->exporting.image, "The scheduler's image; by default the official one");
    onRun(write, [writing] { return runConfigExport(*writing); });

    onRun(*command.add_subcommand("presets", "List the presets, which can stand in for a file"), listPresets);
}

} // namespace schedlab::cli
