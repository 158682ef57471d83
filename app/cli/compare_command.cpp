#include "app/cli/answer_output.h"
#include "app/cli/command.h"
#include "app/cli/input_options.h"
#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "core/document/config_argument.h"
#include "core/plugins/registry.h"
#include "core/questions/compare/comparison_json.h"
#include "core/questions/compare/release_sides.h"
#include "core/report/comparison_report.h"
#include "core/report/report.h"

#include <CLI/CLI.hpp>

#include <iostream>

#include <fmt/ranges.h>

namespace schedlab::cli {
namespace {

struct CompareArguments {
    InputOptions input;
    std::vector<std::string> configs;
    /// INPUT's flag, which here may be given once for each side.
    const CLI::Option* releases = nullptr;
    const CLI::Option* featureGates = nullptr;
    CompareOptions options;
    std::string output;
};

void printComparison(const Comparison& comparison, const std::string& format) {
    constexpr std::size_t mostPodsListed = 20;
    if (format == "json") {
        JsonWriter json(std::cout);
        writeComparisonJson(json, comparison);
        std::cout << '\n';
    } else if (format == "html") {
        std::cout << printable(comparisonHtml(comparison));
    } else {
        const Sections sections = comparisonSections(comparison, mostPodsListed);
        std::cout << printable(format == "markdown" ? toMarkdown(sections) : toText(sections));
    }
}

/// What the runs found, once each.
Diagnostics problemsOfComparison(const Comparison& comparison) {
    Diagnostics problems = comparison.sides[0].run->diagnostics;
    for (const ComparedSide& side : std::span(comparison.sides).subspan(1))
        for (const Diagnostic& problem : side.run->diagnostics)
            if (std::ranges::find(problems, problem) == problems.end())
                problems.push_back(problem);
    for (const std::string& warning : comparison.warnings)
        problems.push_back({.severity = Severity::Warning, .message = warning + "; see --any-scheduler-name"});
    return problems;
}

/// Prints the problems. Nothing when the release is none, or would refuse the config.
std::optional<Contender> readContender(const CompareArguments& arguments, std::size_t side, const Inputs& inputs) {
    const std::vector<std::string>& versions = arguments.releases->results();
    Diagnostics problems;
    Contender contender{"the input's config", inputs.config, inputs.release};
    if (side > 0 && versions.size() > 1) {
        const std::string gates = fmt::to_string(fmt::join(arguments.featureGates->results(), ","));
        problems = moveToRelease(contender, inputs, {versions[side], gates});
    }
    const config::PluginCatalog catalog = pluginCatalog(inputs.scenario.plugins, *contender.release);
    if (arguments.configs.empty()) {
        std::ranges::copy(config::problemsOn(inputs.config, catalog), std::back_inserter(problems));
    } else {
        contender.name = arguments.configs[std::min(side, arguments.configs.size() - 1)];
        const config::ConfigReading reading = readConfigArgument(contender.name, {.catalog = &catalog});
        std::ranges::copy(reading.diagnostics, std::back_inserter(problems));
        contender.config = reading.configuration.value_or(contender.config);
    }
    printDiagnostics(problems);
    return hasErrors(problems) ? std::nullopt : std::optional(std::move(contender));
}

ExitStatus runCompare(CompareArguments& arguments) {
    const std::size_t configs = arguments.configs.size();
    const std::size_t releases = arguments.releases->results().size();
    if (configs < 2 && releases < 2)
        return fail("give --config or --kubernetes at least twice, once for each side; preset:default is the "
                    "scheduler without a config");
    if (configs > 1 && releases > 1 && configs != releases)
        return fail(fmt::format("there are {} of --config and {} of --kubernetes; give each once for all sides, or "
                                "once for each",
                                configs, releases));
    std::optional<Inputs> inputs = arguments.input.load();
    if (!inputs)
        return arguments.input.failure();
    if (releases <= 1)
        noteRelease(*inputs, arguments.output);
    std::vector<Contender> contenders;
    for (std::size_t side = 0; side < std::max(configs, releases); ++side) {
        std::optional<Contender> contender = readContender(arguments, side, *inputs);
        if (!contender)
            return ExitStatus::BadInput;
        inputs->config = contender->config;
        arguments.input.allowExtenders(*inputs);
        contenders.push_back(std::move(*contender));
    }
    const Comparison comparison = [&] {
        ProgressLine line("Comparing");
        const auto progress = [&](std::size_t done, std::size_t left) {
            line.show(fmt::format("Comparing: run {} of {}", left > 0 ? done + 1 : done, done + left));
        };
        return *compareConfigs(std::move(*inputs), std::move(contenders), arguments.options, {.progress = progress});
    }();
    const Diagnostics problems = problemsOfComparison(comparison);
    printDiagnostics(problems);
    if (hasErrors(problems))
        return ExitStatus::BadInput;
    printComparison(comparison, arguments.output);
    return ExitStatus::Done;
}

} // namespace

void addCompareCommand(CLI::App& app) {
    const auto arguments = std::make_shared<CompareArguments>();
    CLI::App& command = *app.add_subcommand("compare", "Run the same workload under several configs or releases");
    arguments->input.addTo(command, false);
    arguments->releases = command.get_option("--kubernetes")
                              ->multi_option_policy(CLI::MultiOptionPolicy::TakeFirst)
                              ->description("The release to model, once for all sides or once for each");
    arguments->featureGates = command.get_option("--feature-gates");
    command
        .add_option("--config", arguments->configs, "Once for each side: a file, - for standard input, or preset:NAME")
        ->type_name(fileOrPresetType)
        ->allow_extra_args(false);
    command
        .add_option("--seeds", arguments->options.seeds, "How many seeds to run each under, counting up from --seed")
        ->check(CLI::Range(1, 1000))
        ->capture_default_str();
    command.add_flag("--afresh", arguments->options.afresh, "Also schedule the pods that have a node, as in a dump");
    command.add_flag("--any-scheduler-name", arguments->options.anySchedulerName,
                     "Let a config's first profile also serve default-scheduler and the other configs' names");
    addOutputOption(command, arguments->output, {"table", "json", "html", "markdown"});
    onRun(command, [arguments] { return runCompare(*arguments); });
}

} // namespace schedlab::cli
