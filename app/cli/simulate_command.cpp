#include "app/cli/command.h"
#include "app/cli/input_options.h"
#include "app/cli/terminal.h"
#include "core/report/report.h"
#include "core/report/run_json.h"

#include <CLI/CLI.hpp>

#include <iostream>

#include <fmt/ranges.h>

namespace schedlab::cli {
namespace {

struct SimulateOptions {
    InputOptions input;
    bool detail = false;
    bool failOnPending = false;
    std::string output;
};

bool staysPending(const PodResult& pod) {
    return PodRecord{.stage = pod.stage}.isPending();
}

std::string describeCycle(const Run& run, const Cycle& cycle) {
    if (cycle.outcome == Outcome::Scheduled)
        return fmt::format("{} of {} fit{}", cycle.feasibleNodes, counted(cycle.evaluatedNodes, "node"),
                           cycle.tiedNodes > 1 ? fmt::format("; a tie of {}", cycle.tiedNodes) : "");
    if (cycle.nominatedNode == noNode)
        return cycle.message;
    std::vector<std::string> victims;
    victims.reserve(cycle.victims.size());
    for (const PodPtr& victim : cycle.victims)
        victims.push_back(victim->meta.key());
    return fmt::format("{} Evicts {} from {}.", cycle.message, listed(victims), run.nodeName(cycle.nominatedNode));
}

void printCycleDetail(Inspector& inspector, std::size_t index) {
    const auto detail = inspector.detail(index);
    std::cout << printable(fmt::format("\nCycle {}: {}\n", index + 1, detail->cycle.podObject().meta.key()));
    std::vector<std::vector<std::string>> rows{{"NODE", "TOTAL", "WEIGHTED SCORES, OR WHY NOT"}};
    for (const NodeDetail* node : bestNodesFirst(*detail)) {
        std::vector<std::string> scores;
        for (std::size_t scorer = 0; node->scores && scorer < detail->scorers.size(); ++scorer)
            if (!detail->scorers[scorer].skipped)
                scores.push_back(
                    fmt::format("{} {}", detail->scorers[scorer].plugin, node->scores->cells[scorer].weighted));
        rows.push_back(
            {node->node->meta.name.str() + (node->index == detail->cycle.node ? " *" : ""),
             node->scores ? std::to_string(node->scores->total) : "-",
             node->scores ? fmt::to_string(fmt::join(scores, ", ")) : whyUnscored(inspector, *detail, *node)});
    }
    printTable(rows, "  ");
}

void printRun(const RunPtr& run, bool detail) {
    std::vector<std::vector<std::string>> rows{{"CYCLE", "TIME", "POD", "NODE", "RESULT"}};
    for (const Cycle& cycle : run->cycles)
        rows.push_back(
            {std::to_string(rows.size()), fmt::format("{:g}s", std::chrono::duration<double>(cycle.startedAt).count()),
             cycle.podObject().meta.key(), cycle.outcome == Outcome::Scheduled ? run->nodeName(cycle.node).str() : "-",
             describeCycle(*run, cycle)});
    for (const PodResult& pod : run->pods)
        if (pod.lastCycle < 0 && staysPending(pod))
            rows.push_back({"-", "-", pod.pod->pod->meta.key(), "-", "No cycle: " + pod.reason});
    if (rows.size() > 1)
        printTable(rows);
    if (detail) {
        Inspector inspector(run);
        for (std::size_t index = 0; index < run->cycles.size(); ++index)
            printCycleDetail(inspector, index);
    }
    if (run->pods.empty()) {
        std::cout << "Nothing to schedule: the input has no pending pod.\n";
        return;
    }
    const auto placed = std::ranges::count_if(run->pods, [](const PodResult& pod) { return pod.node != noNode; });
    const auto pending = std::ranges::count_if(run->pods, staysPending);
    const auto gone = std::ssize(run->pods) - placed - pending;
    std::cout << fmt::format("\n{}: {} placed, {} pending{}.\n", counted(std::ssize(run->pods), "pod"), placed, pending,
                             gone > 0 ? fmt::format(", {} gone", gone) : "");
}

ExitStatus runSimulate(SimulateOptions& options) {
    // Never freed: the process ends next, and taking a large run apart would only delay that.
    static const RunPtr& run = *new RunPtr(options.input.run());
    if (!run)
        return options.input.failure();
    if (options.output == "json") {
        JsonWriter json(std::cout);
        writeRunJson(json, run, options.detail);
        std::cout << '\n';
    } else {
        printRun(run, options.detail);
    }
    return options.failOnPending && std::ranges::any_of(run->pods, staysPending) ? ExitStatus::CheckFailed
                                                                                 : ExitStatus::Done;
}

} // namespace

void addSimulateCommand(CLI::App& app) {
    const auto options = std::make_shared<SimulateOptions>();
    CLI::App& command = *app.add_subcommand("simulate", "Schedule every pending pod, and list the cycles");
    options->input.addTo(command);
    command.add_flag("--detail", options->detail, "Also give each node's verdicts and scores");
    command.add_flag("--fail-on-pending", options->failOnPending, "Exit with 1 when a pod is left pending");
    addOutputOption(command, options->output, {"table", "json"});
    onRun(command, [options] { return runSimulate(*options); });
}

} // namespace schedlab::cli
