#include "app/cli/answer_output.h"
#include "app/cli/command.h"
#include "app/cli/input_options.h"
#include "app/cli/terminal.h"
#include "core/report/report.h"
#include "core/report/run_json.h"
#include "core/simulation/workload_status.h"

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
    return isWaiting(pod.outcome);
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

/// Those in trouble come first. In a large cluster, the others are only counted.
void printWorkloads(const Run& run) {
    constexpr std::ptrdiff_t mostListed = 40;
    std::vector<WorkloadStatus> workloads = workloadStatuses(run);
    const auto untroubled = std::ranges::stable_partition(workloads, [](const WorkloadStatus& status) {
        return status.lacksPods() || status.pending > 0 || !describeTrouble(status).empty();
    });
    const std::ptrdiff_t leftOut = std::ssize(untroubled) > mostListed ? std::ssize(untroubled) : 0;
    workloads.erase(workloads.end() - leftOut, workloads.end());
    std::vector<std::vector<std::string>> rows{
        {"WORKLOAD", "WANTED", "PLACED", "UPDATED", "PENDING", "TERMINATING", "SUCCEEDED", "FAILED", "TROUBLE"}};
    for (const WorkloadStatus& status : workloads) {
        std::vector<std::string>& row = rows.emplace_back(1, describe(status.workload));
        for (const std::int64_t count : {status.wanted, status.placed, status.updated, status.pending,
                                         status.terminating, status.succeeded, status.failed})
            row.push_back(std::to_string(count));
        const std::string trouble = describeTrouble(status);
        row.push_back(trouble.empty() ? "-" : trouble);
    }
    if (!workloads.empty())
        printTable(rows);
    if (leftOut > 0)
        std::cout << fmt::format("{} {}workloads have all their pods; -o json lists them.\n", leftOut,
                                 workloads.empty() ? "" : "other ");
    if (!workloads.empty() || leftOut > 0)
        std::cout << '\n';
}

void printOutcomes(const Run& run) {
    const auto count = [&](PodOutcome outcome) { return std::ranges::count(run.pods, outcome, &PodResult::outcome); };
    std::string others;
    for (const PodOutcome outcome :
         {PodOutcome::Finished, PodOutcome::Evicted, PodOutcome::Refused, PodOutcome::Deleted})
        if (count(outcome) > 0)
            others += fmt::format(", {} {}", count(outcome), toString(outcome));
    std::cout << fmt::format("\n{}: {} placed, {} pending{}.\n", counted(std::ssize(run.pods), "pod"),
                             count(PodOutcome::Placed), std::ranges::count_if(run.pods, staysPending), others);
}

void printRun(const RunPtr& run, bool detail) {
    printWorkloads(*run);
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
    if (run->pods.empty())
        std::cout << "Nothing to schedule: the input has no pending pod.\n";
    else
        printOutcomes(*run);
}

ExitStatus runSimulate(SimulateOptions& options) {
    const RunPtr run = options.input.run();
    if (!run)
        return options.input.failure();
    noteRelease(run->inputs, options.output);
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
