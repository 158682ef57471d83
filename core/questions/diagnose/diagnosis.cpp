#include "core/questions/diagnose/diagnosis.h"

#include "core/api/workloads.h"
#include "core/base/parallel.h"
#include "core/questions/diagnose/phrases.h"
#include "core/questions/diagnose/remedy_search.h"

#include <array>
#include <atomic>

namespace schedlab {
namespace {

bool isPausedMidway(const WorkloadStatus& status) {
    const auto* deployment = objectCast<Deployment>(status.object.get());
    return deployment && deployment->paused && status.updated < status.placed;
}

std::string stateOf(const WorkloadStatus& status) {
    if (status.workload.kind.str() == "Pod")
        return status.refusal ? "it is refused" : status.terminating > 0 ? "it is stuck terminating" : "it is pending";
    if (status.placed >= status.wanted)
        return status.wanted == 1
                   ? "its rollout stalls"
                   : fmt::format("its rollout stalls with {} of {} pods up to date", status.updated, status.wanted);
    const std::int64_t lacking = status.wanted - status.placed;
    const std::string_view state = status.pending >= lacking ? "pending" : "missing";
    if (status.wanted == 1)
        return fmt::format("its only pod is {}", state);
    return fmt::format("{} of {} pods {} {}", lacking, status.wanted, lacking == 1 ? "is" : "are", state);
}

/// Less for a worse one: an outage comes before a shortfall, and that before a rollout that stalls.
auto mildnessOf(const WorkloadStatus& status) {
    const std::int64_t lacking = std::max<std::int64_t>(status.wanted - status.placed, 0);
    std::int32_t priority = 0;
    for (const WorkloadPod& each : status.pods)
        priority = each.pod->priority();
    return std::tuple(lacking == 0, -lacking * 100 / std::max<std::int64_t>(status.wanted, 1), -std::int64_t{priority},
                      -lacking);
}

/// The one line for the nodes that the pod was never meant for; empty when there are none.
std::string otherNodesOf(const diagnosis::Survey& survey) {
    constexpr std::array<std::string_view, 6> byIntent{"its selector",     "its operating system",
                                                       "its local volume", "the devices that it needs",
                                                       "taints",           "the zone of its volume"};
    std::vector<Symbol> pools;
    std::vector<std::string> reasons;
    for (const diagnosis::SurveyedNode& node : survey.nodes) {
        if (!node.leftOutBy)
            continue;
        if (pools.empty() || pools.back() != node.pool->name)
            pools.push_back(node.pool->name);
        diagnosis::addOnce(reasons, std::string(byIntent.at(static_cast<std::size_t>(*node.leftOutBy))));
    }
    const std::int64_t count = std::ssize(survey.nodes) - std::ssize(survey.home);
    if (count == 0)
        return {};
    return fmt::format("The other {}, of {}, {} ruled out by {}.", count == 1 ? "node" : counted(count, "node"),
                       diagnosis::named("pool", pools), count == 1 ? "is" : "are", listed(reasons));
}

void addWhereItWaits(const diagnosis::Case& stuck, Problem& problem) {
    problem.pools = stuck.survey.verdicts();
    if (!stuck.as<DaemonSet>()) {
        if (std::string others = otherNodesOf(stuck.survey); !others.empty())
            problem.cause.details.push_back(std::move(others));
        return;
    }
    // The survey is of one pod, and says nothing about the nodes of the DaemonSet's other pods.
    std::erase_if(problem.pools, [](const PoolVerdict& pool) { return pool.meantNodes == 0; });
    if (const std::vector<Symbol> nodes = nodesAwaited(problem.status); nodes.size() > 1) {
        problem.pools.clear();
        problem.cause.details.push_back(fmt::format("Its pods wait for {}.", diagnosis::named("node", nodes)));
    }
}

Problem problemOf(const diagnosis::Scene& scene, const WorkloadStatus& status, Symbol pod) {
    const diagnosis::Case stuck(scene, status, pod);
    diagnosis::Findings findings = diagnosis::examine(stuck);
    Problem problem{status, stateOf(status), std::move(findings.causes.front())};
    // Behind these two, the nodes are full by definition.
    const bool tellsAll =
        problem.cause.kind == CauseKind::RolloutDeadlock || problem.cause.kind == CauseKind::ResizeHoldsRoom;
    for (const RootCause& other : std::span(findings.causes).subspan(1))
        if (!tellsAll)
            problem.cause.details.push_back(other.summary);
    if (problem.cause.objects.empty() && status.object)
        problem.cause.objects.push_back(status.object->ref());
    if (stuck.waiting)
        problem.pod = stuck.waiting->pod;
    if (stuck.survey.everywhere.empty() && stuck.waiting && stuck.waiting->outcome == PodOutcome::Pending &&
        problem.cause.kind != CauseKind::StalePod)
        addWhereItWaits(stuck, problem);
    return problem;
}

/// For one of more problems than can be looked into.
Problem unexamined(const Run& run, WorkloadStatus status) {
    Problem problem{.state = stateOf(status),
                    .cause = {CauseKind::Other, "Ask about this workload by name for its cause."}};
    for (const WorkloadPod& each : status.pods) {
        if (const std::int32_t cycle = run.finalCluster->pod(each.index).lastCycle;
            isWaiting(each.outcome) && cycle >= 0) {
            problem.pod = each.pod;
            problem.cause.summary = "The scheduler says: " + run.cycles[static_cast<std::size_t>(cycle)].message;
            break;
        }
    }
    problem.status = std::move(status);
    return problem;
}

} // namespace

bool isStuck(const WorkloadStatus& status) {
    if (status.workload.kind.str() == "Pod" && !status.pods.empty() && status.pods.front().stuck != StuckCause::None)
        return true;
    return status.lacksPods() || status.outdated > 0 || isPausedMidway(status);
}

std::vector<Problem> findProblems(const Run& run, const std::stop_token& stop,
                                  const std::function<bool(const WorkloadStatus&)>& among) {
    std::vector<WorkloadStatus> statuses = workloadStatuses(run);
    std::erase_if(statuses, [&](const WorkloadStatus& status) { return among && !among(status); });
    return findProblemsAmong(statuses, run, stop);
}

std::vector<Problem> findProblemsAmong(std::span<const WorkloadStatus> statuses, const Run& run,
                                       const std::stop_token& stop) {
    std::vector<WorkloadStatus> stuck;
    std::ranges::copy_if(statuses, std::back_inserter(stuck), isStuck);
    if (stuck.empty())
        return {};
    std::vector<std::pair<decltype(mildnessOf(stuck.front())), std::size_t>> order;
    order.reserve(stuck.size());
    for (std::size_t index = 0; index < stuck.size(); ++index)
        order.emplace_back(mildnessOf(stuck[index]), index);
    std::ranges::sort(order);
    const diagnosis::Scene scene(run);
    // Each takes a look at every node, and at worst at every pod.
    const std::size_t mostExamined =
        std::clamp<std::size_t>(500'000 / (run.nodeNames.size() + scene.cluster().pods().size() / 20 + 1), 50, 2000);
    std::vector<Problem> problems;
    for (const auto& [mildness, index] : order)
        if (!stop.stop_requested())
            problems.push_back(problems.size() < mostExamined ? problemOf(scene, stuck[index], {})
                                                              : unexamined(run, std::move(stuck[index])));
    return problems;
}

std::optional<Problem> findProblem(const Run& run, const WorkloadRef& workload, Symbol pod) {
    const std::optional<WorkloadStatus> found = workloadStatus(run, workload);
    if (!found || !isStuck(*found))
        return std::nullopt;
    return problemOf(diagnosis::Scene(run), *found, pod);
}

void addRemedies(const Run& run, Problem& problem, const std::stop_token& stop,
                 const std::function<void(const Remedy&)>& onFound) {
    std::optional<StatusBaseline> baseline;
    std::optional<diagnosis::Scene> scene;
    sideBySide(true, [&] { baseline.emplace(run); }, [&] { scene.emplace(run); });
    diagnosis::TrialGround ground(std::move(*scene), *baseline, stop);
    diagnosis::searchRemedies(ground, problem, diagnosis::SearchDepth::Full, stop, onFound);
}

void addRemedies(const Run& run, std::vector<Problem>& problems, const std::stop_token& stop) {
    if (problems.empty())
        return;
    constexpr std::size_t usualTrialsEach = 8;
    constexpr std::size_t most = 100;
    const std::size_t trials = diagnosis::affordableTrials(run);
    const std::size_t searched = std::min(problems.size(), std::clamp<std::size_t>(trials, 2, most));
    // With too many for a full search each, a first remedy for all comes before more for some.
    const std::size_t searchedFully =
        searched * usualTrialsEach <= trials
            ? searched
            : std::max<std::size_t>((trials - std::min(trials, 2 * searched)) / usualTrialsEach, 2);
    // Each thread holds two clusters of its own.
    const std::size_t threads = std::min({searched, parallelism(), 2 + 100'000 / (run.changes.size() + 1)});
    const StatusBaseline baseline(run);
    std::atomic<std::size_t> next = 0;
    forEachInParallel(threads, run.inputs.runsWorthThreads(), [&](std::size_t /*thread*/) {
        std::optional<diagnosis::TrialGround> ground;
        for (std::size_t index = next++; index < searched && !stop.stop_requested(); index = next++)
            diagnosis::searchRemedies(
                ground ? *ground : ground.emplace(diagnosis::Scene(run), baseline, stop), problems[index],
                index < searchedFully ? diagnosis::SearchDepth::Full : diagnosis::SearchDepth::FirstProven, stop);
    });
    for (Problem& problem : std::span(problems).subspan(searched))
        problem.caveat = "There are too many problems to try remedies for each: ask about this workload by name.";
}

std::vector<Symbol> nodesAwaited(const WorkloadStatus& status) {
    std::vector<Symbol> nodes;
    for (const WorkloadPod* each : diagnosis::waitingPodsOf(status))
        if (const auto& required = each->pod->spec.nodeAffinity.required; required && !required->terms.empty())
            for (const Requirement& test : required->terms.front().matchFields)
                nodes.insert(nodes.end(), test.values.begin(), test.values.end());
    std::ranges::sort(nodes, Symbol::ByText{});
    return nodes;
}

} // namespace schedlab
