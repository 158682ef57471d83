#include "core/questions/check/rollout_findings.h"

#include "core/framework/explanation.h"
#include "core/questions/diagnose/diagnosis.h"
#include "core/simulation/branch.h"
#include "core/simulation/change_applier.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace schedlab {
namespace {

std::int64_t podsMissing(const WorkloadStatus& status) {
    return std::max<std::int64_t>(status.wanted - status.placed, 0);
}

bool isLonePod(const WorkloadStatus& status) {
    return status.object && status.object->kind == Kind::Pod;
}

/// A pod that is slow to be deleted is no longer wanted.
bool isInTrouble(const WorkloadStatus& status) {
    return isLonePod(status) ? status.lacksPods() : isStuck(status);
}

bool isWorseThan(const WorkloadStatus& now, const WorkloadStatus* before) {
    return !before || !isInTrouble(*before) || podsMissing(now) > podsMissing(*before) ||
           now.outdated > before->outdated;
}

Finding findingOf(const WorkloadStatus& status, const RunPtr& run) {
    const std::int64_t missing = podsMissing(status);
    const std::string lack = isLonePod(status) ? std::string(status.refusal ? "is refused" : "gets no node")
                                               : fmt::format("lacks {} of {}", missing, counted(status.wanted, "pod"));
    if (status.outdated == 0 && !status.lacksPods())
        return {
            .rule = "rollout-stalls", .workload = status.workload, .predicate = "has its rollout paused", .run = run};
    if (status.outdated == 0)
        return {.rule = "lacks-pods",
                .workload = status.workload,
                .predicate = missing > 0 ? lack : "has its new pods refused",
                .pods = missing,
                .run = run};
    return {.rule = "rollout-stalls",
            .workload = status.workload,
            .predicate = fmt::format("cannot finish its rollout, with {} to replace{}", counted(status.outdated, "pod"),
                                     missing > 0 ? ", and " + lack : ""),
            .pods = std::max(missing, status.outdated),
            .run = run};
}

std::vector<Finding> refusalsOfChanges(const Run& run) {
    const Diagnostics refusals = refusedChanges(run);
    std::vector<Finding> findings;
    for (const Change& change : refusals.empty() ? std::span<const Change>() : run.inputs.applied) {
        const std::string start = fmt::format("{}{}: ", refusedChangeMark, describe(change));
        const auto refusal =
            std::ranges::find_if(refusals, [&](const Diagnostic& each) { return each.message.starts_with(start); });
        if (refusal == refusals.end())
            continue;
        const auto* nodes = std::get_if<change::AddNodes>(&change);
        findings.push_back({.rule = "refused",
                            .workload = nodes ? WorkloadRef{Symbol("Pool"), {}, nodes->pool}
                                              : WorkloadRef::of(targetOf(change).value_or(ObjectRef())),
                            .predicate = "is refused by the API server: " + refusal->message.substr(start.size()),
                            .isNew = true});
    }
    return findings;
}

/// A pod without a controller that ran before the change, and that the change does not name, was driven out.
void addLostPods(std::vector<Finding>& findings, const Run& run, std::span<const WorkloadStatus> before,
                 std::span<const WorkloadStatus> after) {
    std::unordered_set<WorkloadRef, WorkloadRefHash> accountedFor;
    for (const WorkloadStatus& status : after)
        if (status.object || status.placed + status.pending > 0)
            accountedFor.insert(status.workload);
    for (const Change& change : run.inputs.applied)
        if (const std::optional<ObjectRef> target = targetOf(change))
            accountedFor.insert(WorkloadRef::of(*target));
    for (const WorkloadStatus& status : before)
        if (status.placed > 0 && (!status.object || isLonePod(status)) && !accountedFor.contains(status.workload))
            findings.push_back({.rule = "pod-lost",
                                .workload = status.workload,
                                .predicate = "is preempted or evicted, and nothing in the input makes it again",
                                .isNew = true,
                                .pods = status.placed});
}

} // namespace

bool isDaemonSetOnNoNode(const WorkloadStatus& status) {
    return status.object && status.object->kind == Kind::DaemonSet && !status.object->meta.deletionTimestamp &&
           status.wanted == 0 && status.placed == 0;
}

std::vector<Finding> findRolloutTrouble(const RunPtr& run, const Run* before) {
    const std::vector<WorkloadStatus> earlier = before ? workloadStatuses(*before) : std::vector<WorkloadStatus>();
    std::unordered_map<WorkloadRef, const WorkloadStatus*, WorkloadRefHash> earlierByWorkload;
    for (const WorkloadStatus& status : earlier)
        earlierByWorkload[status.workload] = &status;

    std::vector<Finding> findings = refusalsOfChanges(*run);
    const std::vector<WorkloadStatus> statuses = workloadStatuses(*run);
    for (const WorkloadStatus& status : statuses) {
        const WorkloadStatus* was = earlierByWorkload[status.workload];
        if (isInTrouble(status))
            findings.emplace_back(findingOf(status, run)).isNew = before && isWorseThan(status, was);
        else if (before && !status.jobFailure.empty() && (!was || was->jobFailure.empty()))
            findings.push_back({.rule = "job-fails",
                                .workload = status.workload,
                                .predicate = "fails with " + status.jobFailure.str(),
                                .isNew = true,
                                .pods = status.failed});
        else if (was && was->placed > 0 && isDaemonSetOnNoNode(status))
            findings.push_back({.rule = "runs-nowhere",
                                .workload = status.workload,
                                .predicate = fmt::format(
                                    "goes from {} to none, as no node suits its selectors and tolerations any more",
                                    counted(was->placed, "node")),
                                .isNew = true,
                                .pods = was->placed});
    }
    addLostPods(findings, *run, earlier, statuses);
    return findings;
}

} // namespace schedlab
