#include "app/cli/command.h"
#include "app/cli/config_argument.h"
#include "app/cli/input_options.h"
#include "app/cli/terminal.h"
#include "core/compare/comparison_json.h"
#include "core/compare/comparison_words.h"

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

void printFigures(const Comparison& comparison) {
    std::vector<std::vector<std::string>> rows{
        {"FIGURE", "A", "B", fmt::format("OVER {} SEEDS", comparison.seeds.size())}};
    if (comparison.seeds.size() == 1)
        rows[0][3] = "UNDER ONE SEED";
    for (const MetricInfo& info : comparison.relevantMetrics())
        rows.push_back({std::string(info.title), comparison.spread(0, info.metric).toString().append(info.unit),
                        comparison.spread(1, info.metric).toString().append(info.unit),
                        std::string(describe(comparison.difference(info.metric)))});
    printTable(rows);
}

void printZones(const Comparison& comparison) {
    const std::vector<ZoneUsage>& a = comparison.sides[0].summary.zones;
    const std::vector<ZoneUsage>& b = comparison.sides[1].summary.zones;
    if (a.size() < 2 || a.size() != b.size())
        return;
    std::vector<std::vector<std::string>> rows{{"ZONE", "NODES", "PODS A", "PODS B", "SKEW A", "SKEW B"}};
    for (std::size_t zone = 0; zone < a.size(); ++zone)
        rows.push_back({a[zone].name.str(), std::to_string(a[zone].nodes), std::to_string(a[zone].pods),
                        std::to_string(b[zone].pods), std::to_string(a[zone].skew), std::to_string(b[zone].skew)});
    std::cout << '\n';
    printTable(rows);
}

void printMovedPods(const Comparison& comparison) {
    constexpr std::size_t mostListed = 50;
    if (comparison.moved.empty())
        return;
    const auto place = [](const Placement& placement) {
        return describe(placement) + (placement.byTie ? " (tie)" : "");
    };
    std::vector<std::vector<std::string>> rows{{"POD THAT MOVED", "A", "B", "SEEDS"}};
    for (const MovedPod& pod : std::span(comparison.moved).first(std::min(comparison.moved.size(), mostListed)))
        rows.push_back({pod.pod, place(pod.placements[0]), place(pod.placements[1]),
                        fmt::format("{} of {}", pod.seeds, comparison.seeds.size())});
    std::cout << '\n';
    printTable(rows);
    if (comparison.moved.size() > mostListed)
        std::cout << fmt::format("and {} more; -o json lists all\n", comparison.moved.size() - mostListed);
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
    std::array<config::Configuration, 2> configs;
    for (std::size_t side = 0; side < 2; ++side) {
        const config::ConfigReading reading = readConfigArgument(arguments.configs[side], config::Purpose::Simulate);
        printDiagnostics(reading.diagnostics);
        if (!reading.configuration)
            return ExitStatus::BadInput;
        configs[side] = *reading.configuration;
    }
    std::optional<Inputs> inputs = arguments.input.load();
    if (!inputs)
        return arguments.input.failure();
    const Comparison comparison = [&] {
        ProgressLine line;
        const auto progress = [&](std::size_t done, std::size_t left) {
            line.show(fmt::format("Run {} of {}", done + 1, done + left));
        };
        return *compareConfigs(std::move(*inputs), configs, arguments.options, {.progress = progress});
    }();
    const Diagnostics problems = problemsOfComparison(comparison);
    printDiagnostics(problems);
    if (hasErrors(problems))
        return ExitStatus::BadInput;
    if (arguments.output == "json") {
        JsonWriter json(std::cout);
        writeComparisonJson(json, comparison, {arguments.configs[0], arguments.configs[1]});
        std::cout << '\n';
        return ExitStatus::Done;
    }
    std::cout << printable(
        fmt::format("A: {}\nB: {}\n\n{}\n\n", arguments.configs[0], arguments.configs[1], headlineOf(comparison)));
    printFigures(comparison);
    printZones(comparison);
    printMovedPods(comparison);
    return ExitStatus::Done;
}

} // namespace

void addCompareCommand(CLI::App& app) {
    const auto arguments = std::make_shared<CompareArguments>();
    CLI::App& command = *app.add_subcommand("compare", "Run the same workload under two configs");
    arguments->input.addTo(command, false);
    command.add_option("--config", arguments->configs, fmt::format("Twice, for A and for B. {}", configArgumentHelp))
        ->allow_extra_args(false);
    command
        .add_option("--seeds", arguments->options.seeds, "How many seeds to run each under, counting up from --seed")
        ->check(CLI::Range(1, 1000))
        ->capture_default_str();
    command.add_flag("--afresh", arguments->options.afresh, "Also schedule the pods that have a node, as in a dump");
    command.add_flag("--any-scheduler-name", arguments->options.anySchedulerName,
                     "Let a config's first profile also serve default-scheduler and the other config's names");
    addOutputOption(command, arguments->output, {"table", "json"});
    onRun(command, [arguments] { return runCompare(*arguments); });
}

} // namespace schedlab::cli
