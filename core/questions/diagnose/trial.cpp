#include "core/questions/diagnose/trial.h"

#include "core/api/change/manifest.h"
#include "core/api/change/update.h"
#include "core/questions/diagnose/diagnosis.h"
#include "core/questions/diagnose/scene.h"
#include "core/simulation/branch.h"

namespace schedlab::diagnosis {
namespace {

template <typename Objects>
auto findInput(Objects& objects, const ObjectRef& ref) {
    return std::ranges::find_if(objects, [&](const ObjectPtr& object) { return object->ref() == ref; });
}

bool isForManifest(const Run& run, const Change& each) {
    const std::optional<ObjectRef> target = targetOf(each);
    if (!target)
        return false;
    const auto found = findInput(run.inputs.objects, *target);
    return found == run.inputs.objects.end() ? std::holds_alternative<change::Create>(each)
                                             : (*found)->meta.uid.empty();
}

/// Says whether the API server would take it. An object that is made again keeps its place, as it does in its file.
bool writeInto(std::vector<ObjectPtr>& objects, const Change& each, bool isMadeAgain) {
    const auto found = findInput(objects, *targetOf(each));
    if (std::holds_alternative<change::Delete>(each)) {
        if (found != objects.end() && !isMadeAgain)
            objects.erase(found);
        return true;
    }
    const auto* patch = std::get_if<change::Patch>(&each);
    if (patch && found == objects.end())
        return false;
    const Updated updated =
        patch ? patched(manifestOf(**found), *patch) : Updated{std::get<change::Create>(each).manifest};
    Diagnostics problems;
    const ObjectPtr object =
        decodeManifest(updated.manifest, found == objects.end() ? Location() : (*found)->location, problems);
    if (!object || !updated.refusal.empty())
        return false;
    (found == objects.end() ? objects.emplace_back() : *found) = object;
    return true;
}

RunPtr tryAsManifests(const Run& run, const std::vector<Change>& changes, const std::stop_token& stop) {
    Inputs inputs = run.inputs;
    std::vector<Change> others;
    for (auto each = changes.begin(); each != changes.end(); ++each) {
        const auto isSameObject = [&](const Change& later) { return targetOf(later) == targetOf(*each); };
        if (!isForManifest(run, *each))
            others.push_back(*each);
        else if (!writeInto(inputs.objects, *each, std::any_of(each + 1, changes.end(), isSameObject)))
            return nullptr;
    }
    if (!others.empty())
        inputs.scenario.events.push_back({atRest(run), action::MakeChanges{std::move(others)}});
    return rerun(run, std::move(inputs), stop);
}

bool isWorseOff(const WorkloadStatus& before, const WorkloadStatus* after) {
    if (!after)
        return before.placed > 0;
    return (isStuck(*after) && (!isStuck(before) || after->placed < before.placed)) ||
           (before.jobFailure.empty() && !after->jobFailure.empty());
}

} // namespace

RunPtr tryChanges(const Run& run, const std::vector<Change>& changes, bool asManifests, const std::stop_token& stop) {
    RunPtr result = asManifests ? tryAsManifests(run, changes, stop) : branch(run, atRest(run), changes, {}, stop);
    return result && refusedChanges(*result).size() <= refusedChanges(run).size() ? result : nullptr;
}

bool areForManifests(const Run& run, const std::vector<Change>& changes) {
    return std::ranges::all_of(changes, [&](const Change& each) { return isForManifest(run, each); });
}

std::int64_t shortfallOf(const WorkloadStatus& status) {
    return std::max<std::int64_t>(status.wanted - status.updated, isStuck(status) ? 1 : 0);
}

Trial::Trial(RunPtr run, const std::vector<WorkloadStatus>& before, const WorkloadStatus& workload)
    : m_run(std::move(run)), m_statuses(std::make_shared<std::vector<WorkloadStatus>>(workloadStatuses(*m_run))) {
    std::unordered_map<WorkloadRef, const WorkloadStatus*, WorkloadRefHash> after(m_statuses->size());
    for (const WorkloadStatus& status : *m_statuses)
        after[status.workload] = &status;
    m_status = after[workload.workload];
    m_isCured = m_status ? !isStuck(*m_status) && m_status->jobFailure == workload.jobFailure : workload.wanted == 0;
    for (const WorkloadPod& each : m_status ? std::span(m_status->pods) : std::span<const WorkloadPod>())
        if (const NodeInfo* node = m_run->finalCluster->findNode(each.node))
            m_isCured = m_isCured && (!hasOtherSystem(*node->node, each.pod->spec) ||
                                      std::ranges::count(workload.pods, each.node, &WorkloadPod::node) > 0);
    for (const WorkloadStatus& other : before) {
        const WorkloadStatus* now = after[other.workload];
        if (other.workload == workload.workload)
            continue;
        if (isWorseOff(other, now))
            m_harmed.emplace_back(other.workload, now);
        else if (now && isStuck(other) && !isStuck(*now))
            m_helped.push_back(other.workload);
    }
}

std::size_t affordableRuns(const Run& run) {
    return 1'500'000 / (run.changes.size() + run.cycles.size() * run.nodeNames.size() / 100 + 1);
}

} // namespace schedlab::diagnosis
