#include "app/cli/command.h"
#include "app/cli/config_argument.h"
#include "app/cli/input_options.h"
#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "core/plugins/registry.h"
#include "core/questions/compare/comparison_json.h"
#include "core/report/comparison_report.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace schedlab::cli {
namespace {

struct CompareArguments {
    InputOptions input;
    std::vector<std::string> configs;
    CompareOptions options;
    std::string output;
};

void printComparison(const Comparison& comparison, const std::array<std::string, 2>& names) {
    constexpr std::size_t mostPodsListed = 50;
    std::cout << printable(fmt::format("A: {}\nB: {}\n", names[0], names[1]));
    for (const Section& section : comparisonSections(comparison, mostPodsListed)) {
        std::cout << '\n' << printable(section.body.summary) << '\n';
        printTable(section.body.table, "  ");
    }
}

/// What both runs found, once each.
Diagnostics problemsOfComparison(const Comparison& comparison) {
    Diagnostics problems = comparison.sides[0].run->diagnostics;
    for (const Diagnostic& problem : comparison.sides[1].run->diagnostics)
        if (std::ranges::find(problems, problem) == problems.end())
            problems.push_back(problem);
    for (const std::string& warning : comparison.warnings)
        problems.push_back({.severity = Severity::Warning, .message = warning + "; see --any-scheduler-name"});
    return problems;
}

ExitStatus runCompare(CompareArguments& arguments) {
    if (arguments.configs.size() != 2)
        return fail("give --config twice, first A and then B; preset:default is the scheduler without a config");
    std::optional<Inputs> inputs = arguments.input.load();
    if (!inputs)
        return arguments.input.failure();
    const config::PluginCatalog catalog = pluginCatalog(inputs->scenario.plugins);
    std::array<config::Configuration, 2> configs;
    for (std::size_t side = 0; side < 2; ++side) {
        const config::ConfigReading reading = readConfigArgument(arguments.configs[side], {.catalog = &catalog});
        printDiagnostics(reading.diagnostics);
        if (!reading.configuration)
            return ExitStatus::BadInput;
        inputs->config = configs[side] = *reading.configuration;
        arguments.input.allowExtenders(*inputs);
    }
    const Comparison comparison = [&] {
        ProgressLine line("Comparing");
        const auto progress = [&](std::size_t done, std::size_t left) {
            line.show(fmt::format("Comparing: run {} of {}", done + 1, done + left));
        };
        return *compareConfigs(std::move(*inputs), configs, arguments.options, {.progress = progress});
    }();
    const Diagnostics problems = problemsOfComparison(comparison);
    printDiagnostics(problems);
    if (hasErrors(problems))
        return ExitStatus::BadInput;
    const std::array names{arguments.configs[0], arguments.configs[1]};
    if (arguments.output == "json") {
        JsonWriter json(std::cout);
        writeComparisonJson(json, comparison, names);
        std::cout << '\n';
    } else if (arguments.output == "html") {
        std::cout << printable(comparisonHtml(comparison, names));
    } else {
        printComparison(comparison, names);
    }
    return ExitStatus::Done;
}

} // namespace

void addCompareCommand(CLI::App& app) {
    const auto arguments = std::make_shared<CompareArguments>();
    CLI::App& command = *app.add_subcommand("compare", "Run the same workload under two configs");
    arguments->input.addTo(command, false);
    command.add_option("--config", arguments->configs, fmt::format("Twice, for A and for B. {}", configArgumentHelp))
        ->type_name(fileOrPresetType)
        ->allow_extra_args(false);
    command
        .add_option("--seeds", arguments->options.seeds, "How many seeds to run each under, counting up from --seed")
        ->check(CLI::Range(1, 1000))
        ->capture_default_str();
    command.add_flag("--afresh", arguments->options.afresh, "Also schedule the pods that have a node, as in a dump");
    command.add_flag("--any-scheduler-name", arguments->options.anySchedulerName,
                     "Let a config's first profile also serve default-scheduler and the other config's names");
    addOutputOption(command, arguments->output, {"table", "json", "html"});
    onRun(command, [arguments] { return runCompare(*arguments); });
}

} // namespace schedlab::cli
