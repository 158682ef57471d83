#include "app/cli/command.h"
#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "core/config/config_export.h"
#include "core/config/config_writer.h"
#include "core/config/effective_config.h"
#include "core/config/presets.h"
#include "core/document/config_argument.h"
#include "core/questions/config/config_check.h"

#include <CLI/CLI.hpp>

#include <iostream>

#include <fmt/ranges.h>

namespace schedlab::cli {
namespace {

struct ConfigOptions {
    std::string file;
    std::string output;
    std::vector<std::string> cluster;
    std::string kubernetes;
    std::vector<std::string> featureGates;
    bool failOnWarning = false;
    std::string format;
    std::vector<std::string> addedPresets;
    config::ExportOptions exporting;

    OpenedConfig open(config::Purpose purpose) const {
        const bool readsFiles = !cluster.empty() && file != "-" && std::ranges::count(cluster, "-") == 0;
        const ProgressLine line(readsFiles ? "Reading" : "");
        return openConfig({file, purpose, cluster, {kubernetes, fmt::to_string(fmt::join(featureGates, ","))}});
    }
};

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

Value configCheckValue(const OpenedConfig& opened, const ConfigCheck& check) {
    Value value =
        Value::map({{"apiVersion", "schedlab/v1"},
                    {"kind", "ConfigCheck"},
                    {"kubernetes", opened.inputs.release.version()},
                    {"valid", opened.reading.configuration.has_value()},
                    {"findings", Value::list()},
                    {"validOn", Value::list()},
                    {"changes", Value::list(std::vector<Value>(check.changes.begin(), check.changes.end()))}});
    for (const ConfigFinding& finding : check.findings)
        value["findings"].append(findingValue(finding));
    for (const auto& [release, isValid] : check.verdicts)
        if (isValid)
            value["validOn"].append(release.minorVersion());
    return value;
}

std::string describeConfigCheck(const std::string& file, const OpenedConfig& opened, const ConfigCheck& check) {
    std::vector<std::string> takers;
    for (const auto& [release, isValid] : check.verdicts)
        if (isValid)
            takers.push_back(release.minorVersion());
    std::string text;
    if (opened.reading.configuration)
        text = fmt::format("{}: valid for kube-scheduler {}{}\n", file, opened.inputs.release.title(),
                           opened.isReleaseAssumed ? "" : ", " + opened.inputs.whyRelease);
    for (const std::string& change : check.changes)
        text += fmt::format("  {}.\n", change);
    if (!takers.empty() && takers.size() < check.verdicts.size())
        text += fmt::format("With their default feature gates, only these releases take it: {}.\n",
                            fmt::join(takers, ", "));
    return text;
}

ExitStatus runConfigCheck(const ConfigOptions& options) {
    const OpenedConfig opened = options.open(config::Purpose::Verify);
    const ConfigCheck check = [&] {
        const ProgressLine line(opened.hasCluster ? "Scheduling" : "");
        return checkConfig(opened);
    }();
    Diagnostics diagnostics;
    for (const ConfigFinding& finding : check.findings) {
        diagnostics.push_back(finding.diagnostic);
        if (!finding.fixes.empty())
            diagnostics.back().message += fmt::format(" (fix: {})", fmt::join(finding.fixes, "; or: "));
    }
    printDiagnostics(diagnostics);
    if (options.output == "json")
        std::cout << toJson(configCheckValue(opened, check)) << '\n';
    else
        std::cout << printable(describeConfigCheck(options.file, opened, check));
    if (hasErrors(diagnostics))
        return ExitStatus::BadInput;
    const bool warns = std::ranges::find(diagnostics, Severity::Warning, &Diagnostic::severity) != diagnostics.end();
    return options.failOnWarning && warns ? ExitStatus::CheckFailed : ExitStatus::Done;
}

void printProfileTable(const config::Profile& profile, const config::PluginCatalog& catalog) {
    std::cout << printable(fmt::format("\nProfile {}\n", profile.schedulerName));
    std::vector<std::vector<std::string>> rows{{"POINT", "PLUGIN", "WEIGHT", "FROM"}};
    for (const ExtensionPoint point : config::configurablePoints) {
        std::string label = config::fieldName(point);
        for (const config::ResolvedPlugin& plugin : config::pluginsAt(profile, point, catalog)) {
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
        if (const Value args = config::argsInForce(profile.args, plugin, catalog.release());
            config::isInstantiated(profile, plugin, catalog))
            for (const auto& [key, value] : args.members())
                rows.push_back({std::string(plugin), fmt::format("{}: {}", key, toFlowYaml(value))});
    std::cout << '\n';
    printTable(rows, "  ");
}

ExitStatus runConfigShow(const ConfigOptions& options) {
    const OpenedConfig opened = options.open(config::Purpose::Verify);
    const config::ConfigReading& reading = opened.reading;
    printDiagnostics(reading.diagnostics);
    if (hasErrors(reading.diagnostics) || !reading.configuration)
        return ExitStatus::BadInput;
    const config::Configuration& configuration = *reading.configuration;
    const Value effective = config::effectiveConfig(configuration, reading.written, opened.catalog());
    if (options.output == "json") {
        std::cout << toJson(Value::map({{"kubernetes", opened.inputs.release.version()},
                                        {"effective", effective},
                                        {"order", config::pluginOrder(configuration, opened.catalog())},
                                        {"weights", config::pluginWeights(configuration, opened.catalog())}}))
                  << '\n';
        return ExitStatus::Done;
    }
    std::cout << printable(describeRelease(opened.inputs)) << "\n\n";
    std::vector<std::vector<std::string>> rows;
    for (const char* key :
         {"parallelism", "percentageOfNodesToScore", "podInitialBackoffSeconds", "podMaxBackoffSeconds"})
        rows.push_back({key, effective[key].text()});
    for (Value extender : effective["extenders"].items()) {
        extender.erase("tlsConfig"); // It may hold a private key.
        rows.push_back({"extender", toFlowYaml(extender)});
    }
    printTable(rows);
    for (const config::Profile& profile : configuration.profiles)
        printProfileTable(profile, opened.catalog());
    return ExitStatus::Done;
}

ExitStatus runConfigExport(ConfigOptions options) {
    OpenedConfig opened = options.open(config::Purpose::Convert);
    config::ConfigReading& reading = opened.reading;
    for (const std::string& name : options.addedPresets) {
        const config::Preset* preset = config::findPreset(
            name.substr(name.starts_with(presetPrefix) ? presetPrefix.size() : 0), reading.diagnostics);
        if (preset && reading.configuration)
            reading.configuration = config::withPresetAdded(std::move(*reading.configuration), *preset);
    }
    printDiagnostics(reading.diagnostics);
    if (hasErrors(reading.diagnostics) || !reading.configuration)
        return ExitStatus::BadInput;
    options.exporting.format = static_cast<config::ExportFormat>(
        std::ranges::find(config::exportFormatNames, options.format) - config::exportFormatNames.begin());
    options.exporting.release = opened.inputs.release;
    config::Export result = config::exportConfig(*reading.configuration, reading.written, options.exporting);
    for (Diagnostic& diagnostic : result.diagnostics)
        if (!diagnostic.field.empty())
            diagnostic.location = reading.sourceMap.locate(diagnostic.field);
    if (opened.isReleaseAssumed && config::isSecondScheduler(options.exporting.format))
        result.diagnostics.push_back(
            {.severity = Severity::Notice,
             .message = fmt::format("this is for Kubernetes {}; name your cluster's release with --kubernetes",
                                    opened.inputs.release.minorVersion())});
    printDiagnostics(result.diagnostics);
    std::cout << result.text;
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
    command.add_option("FILE", options->file, "A file, - for standard input, or preset:NAME")
        ->type_name(fileOrPresetType)
        ->required();
    command
        .add_option("-f,--filename,--file", options->cluster,
                    "The cluster that it is for, which gives the release; repeatable")
        ->type_name(fileType)
        ->allow_extra_args(false);
    command.add_option("--kubernetes", options->kubernetes, "The release that it is for, such as 1.33");
    command.add_option("--feature-gates", options->featureGates, "As on kube-scheduler; repeatable")
        ->allow_extra_args(false);
    return options;
}

} // namespace

void addConfigCommand(CLI::App& app) {
    CLI::App& command =
        *app.add_subcommand("config", "Check, show or export a scheduler config")->require_subcommand(1);

    CLI::App& check =
        *command.add_subcommand("check", "Accept or refuse a config as kube-scheduler does, and give advice");
    const auto checking = optionsWithFile(check);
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
    write
        .add_option("--as", writing->format,
                    "pod and deployment give a second scheduler; eks, openshift and gke give a command")
        ->check(
            CLI::IsMember(std::vector<std::string>(config::exportFormatNames.begin(), config::exportFormatNames.end())))
        ->capture_default_str();
    write.add_option("--name", writing->exporting.name,
                     "The name of the objects, by default the first profile's; for eks and gke, that of the cluster");
    write.add_option("--add-preset", writing->addedPresets, "Adds a preset as one more profile; repeatable")
        ->allow_extra_args(false);
    write.add_option("--namespace", writing->exporting.ns, "Their namespace")->capture_default_str();
    write.add_option("--image", writing->exporting.image,
                     "The scheduler's image; by default the official one of the release");
    onRun(write, [writing] { return runConfigExport(*writing); });

    onRun(*command.add_subcommand("presets", "List the presets, which can stand in for a file"), listPresets);
}

} // namespace schedlab::cli
