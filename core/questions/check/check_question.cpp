#include "core/questions/check/check_question.h"

#include "core/base/parallel.h"
#include "core/questions/check/check_words.h"
#include "core/questions/check/rollout_findings.h"
#include "core/questions/check/survival.h"
#include "core/questions/diagnose/diagnosis.h"
#include "core/simulation/branch.h"
#include "core/simulation/pools/pools.h"

#include <algorithm>
#include <set>
#include <span>
#include <unordered_map>
#include <unordered_set>

namespace schedlab::questions {
namespace {

/// Empty when a verdict on this run would mean something.
std::string whyNothingToCheck(const Run& run, bool survivesZones) {
    const std::vector<const Node*> nodes = run.finalCluster->all<Node>();
    if (workloadStatuses(run).empty() && refusedChanges(run).empty())
        return "there is nothing to check: the input has no pods or workloads";
    if (findPools(*run.finalCluster).empty())
        return "there is no cluster to check on: add a dump of one, --live, or a Scenario with `pools`";
    if (survivesZones && std::ranges::all_of(nodes, [](const Node* node) { return zoneOf(*node).empty(); }))
        return fmt::format("there is no zone to lose: no node has the label {}", names::zoneLabel);
    return {};
}

std::string describeCoverage(const Survival& survival, FailureDomain domain) {
    const std::string all = counted(survival.losses, toString(domain));
    if (survival.played == survival.losses)
        return fmt::format("It deleted {}{}, and added no node.", all, survival.losses == 1 ? "" : " in turn");
    return fmt::format("It deleted {} in turn, and added no node. As the cluster is large, {} of them were played with "
                       "the controllers and preemption; for the others the pods were only scheduled again.",
                       all, survival.played);
}

/// They do not fail the check, as charts bring DaemonSets for nodes that a cluster need not have, such as Windows ones.
void noteIdleNewDaemonSets(CheckResult& result, std::span<const WorkloadStatus> statuses, const Run& before) {
    std::vector<std::string> idle;
    for (const WorkloadStatus& status : statuses)
        if (isDaemonSetOnNoNode(status) && !before.finalCluster->find(status.object->ref()))
            idle.push_back(status.workload.key());
    if (!idle.empty())
        result.coverage.push_back(
            fmt::format("No node suits the new DaemonSet{} {}.", idle.size() == 1 ? "" : "s", listed(idle)));
}

using ProblemsByRun = std::vector<std::pair<const Run*, std::vector<Problem>>>;

ProblemsByRun problemsOf(const std::vector<Finding>& findings, const std::stop_token& stop) {
    ProblemsByRun byRun;
    std::unordered_map<const Run*, std::unordered_set<WorkloadRef, WorkloadRefHash>> workloads;
    for (const Finding& finding : findings) {
        if (!finding.run)
            continue;
        if (!workloads.contains(finding.run.get()))
            byRun.emplace_back().first = finding.run.get();
        workloads[finding.run.get()].insert(finding.workload);
    }
    for (auto& [run, problems] : byRun) {
        const auto& wanted = workloads.at(run);
        problems = findProblems(*run, stop, [&](const WorkloadStatus& each) { return wanted.contains(each.workload); });
    }
    return byRun;
}

/// Remedies take branches, so only a finding that fails the check gets them.
void addDiagnoses(CheckResult& result, ProblemsByRun problemsByRun, const std::stop_token& stop) {
    for (auto& [run, problems] : problemsByRun) {
        std::unordered_map<WorkloadRef, Finding*, WorkloadRefHash> findings;
        for (Finding& finding : result.findings)
            if (finding.run.get() == run)
                findings[finding.workload] = &finding;
        std::vector<Problem> toMend;
        for (Problem& problem : problems) {
            Finding& finding = *findings.at(problem.workload());
            if (result.fails(finding))
                toMend.push_back(std::move(problem));
            else
                finding.diagnosis = std::move(problem);
        }
        addRemedies(*run, toMend, stop);
        for (const Problem& problem : toMend)
            findings.at(problem.workload())->diagnosis = problem;
    }
}

Answer askCheck(const RunPtr& run, const Arguments& arguments, const std::stop_token& stop) {
    const std::vector<std::string> given = arguments.list("--survive");
    const std::set<std::string> domains(given.begin(), given.end());
    if (std::string problem = whyNothingToCheck(*run, domains.contains("zone")); !problem.empty())
        return Answer::badQuestion(std::move(problem));

    CheckResult result{.hasChange = !run->inputs.applied.empty() || arguments.has(appliedArgument)};
    RunPtr before;
    if (result.hasChange) {
        Inputs unchanged = run->inputs;
        unchanged.applied.clear();
        before = rerun(*run, std::move(unchanged), stop);
        if (!before)
            return Answer::stopped();
    }
    result.findings = findRolloutTrouble(run, before.get());
    const std::vector<WorkloadStatus> statuses = workloadStatuses(*run);
    result.coverage = {fmt::format("It looked at {} on {}.", counted(std::ssize(statuses), "workload"),
                                   counted(std::ssize(run->finalCluster->all<Node>()), "node"))};
    if (before) {
        result.coverage.push_back(fmt::format("The change has {} that {} on scheduling.",
                                              counted(std::ssize(run->inputs.applied), "object"),
                                              run->inputs.applied.size() == 1 ? "bears" : "bear"));
        noteIdleNewDaemonSets(result, statuses, *before);
    }
    std::vector<Finding> afterLosses;
    const auto playLosses = [&] {
        for (const std::string& name : domains) {
            const FailureDomain domain = name == "zone" ? FailureDomain::Zone : FailureDomain::Node;
            Survival survival = checkSurvival(*run, before.get(), domain, stop);
            result.coverage.push_back(describeCoverage(survival, domain));
            std::ranges::move(survival.findings, std::back_inserter(afterLosses));
        }
    };
    ProblemsByRun problems;
    sideBySide(run->inputs.runsWorthThreads() != neverWorthThreads, playLosses,
               [&] { problems = problemsOf(result.findings, stop); });
    std::ranges::move(afterLosses, std::back_inserter(result.findings));
    std::ranges::sort(result.findings, {}, [](const Finding& each) {
        return std::tuple(!each.isNew, each.losses.empty() ? std::string() : each.rule, -each.pods, each.workload.key(),
                          each.workload.kind.str(), each.rule);
    });
    addDiagnoses(result, std::move(problems), stop);
    if (stop.stop_requested())
        return Answer::stopped();
    return {"Check", checkSections(result), checkFields(result),
            result.isOk() ? Answer::Status::Answered : Answer::Status::CheckFailed};
}

} // namespace

Question checkQuestion() {
    return {.name = "check",
            .title = "Check the Cluster",
            .description =
                "Fail if a workload lacks pods or cannot roll out, or with --apply, if a change makes that worse",
            .arguments = {{.type = Argument::Type::Choice,
                           .name = "--survive",
                           .label = "Also survive the loss of any",
                           .help = "Every workload must also get its pods back when any one node, or zone, is deleted",
                           .isRepeatable = true,
                           .choices = {"node", "zone"}}},
            .ask = askCheck,
            .reportsRefusals = true};
}

} // namespace schedlab::questions
