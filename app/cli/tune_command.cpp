#include "app/cli/answer_output.h"
#include "app/cli/command.h"
#include "app/cli/input_options.h"
#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "core/config/config_writer.h"
#include "core/questions/compare/comparison_json.h"
#include "core/questions/tune/tuning.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace schedlab::cli {
namespace {

struct TuneArguments {
    InputOptions input;
    std::string figure;
    TuneOptions options;
    std::string output;
};

std::vector<std::string> figuresWhereBetterIs(Better better) {
    std::vector<std::string> keys;
    for (const MetricInfo& info : metricInfos)
        if (info.better == better)
            keys.emplace_back(info.key);
    return keys;
}

void printTuning(const Tuning& tuning, const std::string& format) {
    const Value config = config::minimalConfig(tuning.config);
    const std::vector<std::string> sentences = describe(tuning);
    if (format == "yaml") {
        for (std::string sentence : sentences) {
            std::ranges::replace(sentence, '\n', ' ');
            std::cout << printable("# " + sentence + '\n');
        }
        std::cout << printable(toYaml(config));
        return;
    }
    JsonWriter json(std::cout);
    json.beginObject().field("apiVersion", "schedlab/v1").field("kind", "Tuning");
    json.field("kubernetes", tuning.comparison.sides[0].run->inputs.release.version());
    json.field("summary", sentences[0]).key("details").values(std::span(sentences).subspan(1));
    json.field("figure", infoOf(tuning.figure).key).field("profile", tuning.profile).field("changed", tuning.isChanged);
    writeJson(json.key("config"), config);
    json.field("configsTried", tuning.configsTried).key("searchSeeds").values(tuning.searchSeeds);
    json.key("seeds").values(tuning.comparison.seeds);
    writeComparedRuns(json, tuning.comparison);
    json.endObject();
    std::cout << '\n';
}

ExitStatus runTune(TuneArguments& arguments) {
    const auto* figure = std::ranges::find(metricInfos, arguments.figure, &MetricInfo::key);
    if (figure == metricInfos.end())
        return fail("name the figure to tune for, as in --minimize waitMean or --maximize freeGpuNodes");
    arguments.options.figure = figure->metric;
    std::optional<Inputs> inputs = arguments.input.load();
    if (!inputs)
        return arguments.input.failure();
    noteRelease(*inputs, arguments.output);
    const Tuning tuning = [&] {
        ProgressLine line("Tuning");
        const auto progress = [&](std::size_t done, std::size_t left) {
            line.show(fmt::format("Tuning: {}%", 100 * done / (done + left)));
        };
        return *tune(std::move(*inputs), arguments.options, {.progress = progress});
    }();
    const Diagnostics& problems = tuning.comparison.sides[0].run->diagnostics;
    printDiagnostics(problems);
    if (hasErrors(problems))
        return ExitStatus::BadInput;
    printTuning(tuning, arguments.output);
    return ExitStatus::Done;
}

} // namespace

void addTuneCommand(CLI::App& app) {
    const auto arguments = std::make_shared<TuneArguments>();
    CLI::App& command = *app.add_subcommand("tune", "Search for the scheduler config that serves a workload best");
    arguments->input.addTo(command);
    CLI::Option* minimize = command.add_option("--minimize", arguments->figure, "The figure to make as low as can be")
                                ->check(CLI::IsMember(figuresWhereBetterIs(Better::Lower)));
    command.add_option("--maximize", arguments->figure, "The figure to make as high as can be")
        ->check(CLI::IsMember(figuresWhereBetterIs(Better::Higher)))
        ->excludes(minimize);
    command.add_option("--runs", arguments->options.runs, "About how many runs to make; by default, fewer when large")
        ->type_name("N")
        ->check(CLI::Range(10, 1'000'000));
    command.add_flag("--afresh", arguments->options.afresh, "Also schedule the pods that have a node, as in a dump");
    addOutputOption(command, arguments->output, {"yaml", "json"});
    onRun(command, [arguments] { return runTune(*arguments); });
}

} // namespace schedlab::cli
