#include "app/cli/answer_output.h"
#include "app/cli/input_options.h"
#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include "core/questions/common/target.h"
#include "core/questions/diagnose/diagnosis_words.h"
#include "core/questions/explain/apply_fix.h"
#include "core/questions/explain/pod_answer.h"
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

void writeExplanation(JsonWriter& json, const PodAnswer& answer, const Fixes& fixes, Inspector& inspector) {
    const PodResult& result = *answer.result;
    json.field("kubernetes", answer.run->inputs.release.version());
    json.field("pod", result.pod->pod->meta.key()).key("node");
    if (result.node == noNode)
        json.null().field("reason", result.reason);
    else
        json.value(answer.run->nodeName(result.node));
    if (answer.secondLook)
        json.field("realNode", answer.run->nodeName(answer.secondLook->realNode))
            .field("realNodeIsAmongBest", answer.secondLook->isRealNodeAmongBest);
    if (answer.problem) {
        writeJson(json.key("workload"), toValue(answer.problem->workload()));
        writeJson(json.key("cause"), toValue(answer.problem->cause));
    }
    Value list = Value::list();
    for (const Remedy& remedy : fixes.remedies) {
        Value& fix = list.append(toValue(remedy));
        fix["steps"] = listOf(remedy.steps);
        fix["node"] = remedy.node;
        fix["patch"] = patchText(remedy, answer.run->inputs.config);
    }
    writeJson(json.key("fixes"), list);
    if (result.lastCycle >= 0) {
        const auto detail = inspector.detail(static_cast<std::size_t>(result.lastCycle));
        writeCycleJson(json.key("cycle"), *answer.run, detail->cycle, detail.get());
    }
}

void printExplanation(const ExplainOptions& options, const PodAnswer& answer, const Fixes& fixes,
                      Inspector& inspector) {
    if (options.output == "html") {
        const std::int32_t cycle = answer.result->lastCycle;
        std::cout << printable(toHtml(answer.result->pod->pod->meta.key(), answer.sections,
                                      cycle < 0 ? "" : heatmapHtml(inspector, static_cast<std::size_t>(cycle)),
                                      {answer.run->inputs.release}));
        return;
    }
    printAnswer(options.output, "Explanation", answer.sections,
                [&](JsonWriter& json) { writeExplanation(json, answer, fixes, inspector); });
    for (const Remedy& remedy : fixes.remedies)
        if (options.output == "text" && remedy.config)
            std::cout << printable('\n' + patchText(remedy, answer.run->inputs.config));
}

ExitStatus runExplain(ExplainOptions& options) {
    const RunPtr run = options.input.run();
    if (!run)
        return options.input.failure();
    const PodPtr pod = requirePod(*run, options.pod);
    if (!pod || (!options.node.empty() && !requireNode(*run, options.node)))
        return ExitStatus::BadInput;
    noteRelease(run->inputs, options.output);
    const Symbol node(options.node);
    PodAnswer answer = withProgress("Looking into it", [&] { return answerForPod(run, *pod, node).value(); });
    if (!answer.result) {
        const std::string& why = answer.sections.front().body.summary;
        return fail(why.substr(0, why.size() - 1));
    }
    Inspector inspector(answer.run);
    if (!node.empty() && answer.result->lastCycle >= 0)
        std::ranges::move(scoreSections(inspector, static_cast<std::size_t>(answer.result->lastCycle),
                                        nodeIndexOf(*answer.run, node)),
                          std::back_inserter(answer.sections));
    Fixes fixes;
    if (!options.withoutFixes && answer.wantsFixes())
        fixes = withProgress("Searching for fixes", [&] { return findFixes(answer); });
    // The remedies follow the cause that they are for.
    const Sections remedies = remedySections(fixes.remedies, fixes.caveat);
    answer.sections.insert(answer.problem && node.empty() ? answer.sections.begin() + 1 : answer.sections.end(),
                           remedies.begin(), remedies.end());
    printExplanation(options, answer, fixes, inspector);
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
