#include "app/cli/answer_output.h"
#include "app/cli/input_options.h"
#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "core/questions/fixes/apply_fix.h"
#include "core/questions/why/second_look.h"
#include "core/questions/why/why.h"
#include "core/report/report.h"
#include "core/report/run_json.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace schedlab::cli {
namespace {

struct ExplainOptions {
    InputOptions input;
    std::string pod;
    std::string node;
    bool withoutFixes = false;
    std::string output;
};

/// The run in which the pod is scheduled, and all that is said about it.
struct PodAnswer {
    RunPtr run;
    const PodResult* result = nullptr;
    std::optional<SecondLook> secondLook;
    Sections sections;
    std::vector<Fix> fixes;
};

/// The working of every score on one node.
Sections scoreSections(Inspector& inspector, std::size_t cycle, NodeIndex index) {
    const auto detail = inspector.detail(cycle);
    const NodeDetail* node = detail->find(index);
    Sections sections;
    for (std::size_t scorer = 0; node && (node->scores || node->hindsightScores) && scorer < detail->scorers.size();
         ++scorer) {
        if (detail->scorers[scorer].skipped)
            continue;
        sections.push_back({fmt::format("{} on {}", detail->scorers[scorer].plugin, node->node->meta.name),
                            inspector.explainScore(cycle, index, scorer)});
        sections.back().body.summary += '.';
    }
    return sections;
}

void writeExplanation(JsonWriter& json, const PodAnswer& answer, Inspector& inspector) {
    const PodResult& result = *answer.result;
    json.field("pod", result.pod->pod->meta.key()).key("node");
    if (result.node == noNode)
        json.null().field("reason", result.reason);
    else
        json.value(answer.run->nodeName(result.node));
    if (answer.secondLook)
        json.field("realNode", answer.run->nodeName(answer.secondLook->realNode))
            .field("realNodeIsAmongBest", answer.secondLook->isRealNodeAmongBest);
    json.key("fixes").beginArray();
    for (const Fix& fix : answer.fixes)
        json.beginObject()
            .key("steps")
            .values(fix.steps)
            .field("node", fix.node)
            .field("sideEffects", fix.sideEffects)
            .field("patch", patchText(fix, answer.run->inputs.config))
            .endObject();
    json.endArray();
    if (result.lastCycle >= 0) {
        const auto detail = inspector.detail(static_cast<std::size_t>(result.lastCycle));
        writeCycleJson(json.key("cycle"), *answer.run, detail->cycle, detail.get());
    }
}

void printExplanation(const ExplainOptions& options, const PodAnswer& answer, Inspector& inspector) {
    if (options.output == "html") {
        const std::int32_t cycle = answer.result->lastCycle;
        std::cout << printable(toHtml(answer.result->pod->pod->meta.key(), answer.sections,
                                      cycle < 0 ? "" : heatmapHtml(inspector, static_cast<std::size_t>(cycle))));
        return;
    }
    printAnswer(options.output, "Explanation", answer.sections,
                [&](JsonWriter& json) { writeExplanation(json, answer, inspector); });
    for (std::size_t index = 0; options.output == "text" && index < answer.fixes.size(); ++index)
        std::cout << printable(fmt::format("\n# Fix {} as a patch\n{}", index + 1,
                                           patchText(answer.fixes[index], answer.run->inputs.config)));
}

ExitStatus runExplain(ExplainOptions& options) {
    PodAnswer answer{options.input.run()};
    if (!answer.run)
        return options.input.failure();
    const PodPtr pod = requirePod(*answer.run, options.pod);
    if (!pod || (!options.node.empty() && !requireNode(*answer.run, options.node)))
        return ExitStatus::BadInput;
    if (!findPodResult(*answer.run, pod->meta.key()) && !pod->isFinished()) {
        answer.secondLook = withProgress("Scheduling it again", [&] { return scheduleAgain(*answer.run, *pod); });
        answer.run = answer.secondLook->run;
        answer.sections = {answer.secondLook->verdict};
    }
    answer.result = findPodResult(*answer.run, pod->meta.key());
    if (!answer.result)
        return fail(fmt::format("{} never meets the scheduler: {}", pod->meta.key(),
                                pod->isFinished() ? "it has finished" : "it is made with a nodeName"));

    const auto& nodeNames = answer.run->nodeNames;
    const auto named = std::ranges::find(nodeNames, Symbol(options.node));
    const NodeIndex asked = named == nodeNames.end() ? noNode : static_cast<NodeIndex>(named - nodeNames.begin());
    Inspector inspector(answer.run);
    std::ranges::move(explainPod(inspector, *answer.result,
                                 asked == noNode && answer.secondLook ? answer.secondLook->realNode : asked),
                      std::back_inserter(answer.sections));
    if (asked != noNode && answer.result->lastCycle >= 0)
        std::ranges::move(scoreSections(inspector, static_cast<std::size_t>(answer.result->lastCycle), asked),
                          std::back_inserter(answer.sections));
    if (!options.withoutFixes && (answer.result->node == noNode || (asked != noNode && asked != answer.result->node))) {
        answer.fixes = withProgress("Searching for fixes",
                                    [&] { return findFixes(answer.run, *answer.result, Symbol(options.node)); });
        answer.sections.push_back(fixesSection(answer.fixes));
    }
    printExplanation(options, answer, inspector);
    return ExitStatus::Done;
}

} // namespace

void addExplainCommand(CLI::App& app) {
    const auto options = std::make_shared<ExplainOptions>();
    CLI::App& command =
        *app.add_subcommand("explain", "Say why a pod went where it did or is pending, and what would change that");
    command.add_option("POD", options->pod, "NAMESPACE/NAME, or just the name")->required();
    options->input.addTo(command);
    command.add_option("--node", options->node, "Also say why it did not go to this node, and what would put it there")
        ->type_name("NODE");
    command.add_flag("--no-fixes", options->withoutFixes, "Do not search for fixes");
    addOutputOption(command, options->output, {"text", "json", "html", "markdown"});
    onRun(command, [options] { return runExplain(*options); });
}

} // namespace schedlab::cli
