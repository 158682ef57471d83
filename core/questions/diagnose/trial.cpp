#include "core/questions/diagnose/trial.h"

#include "core/api/change/manifest.h"
#include "core/api/change/update.h"
#include "core/api/workloads.h"
#include "core/questions/diagnose/diagnosis.h"
#include "core/simulation/branch.h"

namespace schedlab::diagnosis {
namespace {

bool isForManifest(const Scene& scene, const Change& each) {
    const std::optional<ObjectRef> target = targetOf(each);
    if (!target)
        return false;
    const std::optional<std::size_t> position = scene.positionInInput(*target);
    return position ? scene.run().inputs.objects[*position]->meta.uid.empty()
                    : std::holds_alternative<change::Create>(each) && target->kind != Kind::Node;
}

/// Writes changes into the objects of the input. One that is made again keeps its place, as it does in its file.
class InputEditor {
public:
    explicit InputEditor(const Scene& scene) : m_scene(scene), m_objects(scene.run().inputs.objects) {}

    /// Says whether the API server would take it.
    bool write(const Change& each) {
        ObjectPtr& object = editOf(*targetOf(each));
        if (std::holds_alternative<change::Delete>(each)) {
            object = nullptr;
            return true;
        }
        const auto* patch = std::get_if<change::Patch>(&each);
        if (patch && !object)
            return false;
        const Updated updated =
            patch ? patched(manifestOf(*object), *patch) : Updated{std::get<change::Create>(each).manifest};
        const std::optional<std::size_t> position = m_scene.positionInInput(*targetOf(each));
        Diagnostics problems;
        object = decodeManifest(updated.manifest, position ? m_objects[*position]->location : Location(), problems);
        return object && updated.refusal.empty();
    }

    const std::vector<InputEdit>& edits() const { return m_edits; }

private:
    ObjectPtr& editOf(const ObjectRef& target) {
        if (const auto known = std::ranges::find(m_targets, target); known != m_targets.end())
            return m_edits[static_cast<std::size_t>(known - m_targets.begin())].object;
        const std::optional<std::size_t> position = m_scene.positionInInput(target);
        m_targets.push_back(target);
        m_edits.push_back(position ? InputEdit{*position, m_objects[*position]}
                                   : InputEdit{m_objects.size() + m_added++});
        return m_edits.back().object;
    }

    const Scene& m_scene;
    const std::vector<ObjectPtr>& m_objects;
    /// One for each edit.
    std::vector<ObjectRef> m_targets;
    std::vector<InputEdit> m_edits;
    std::size_t m_added = 0;
};

/// It wants no pod any more, and so lacks none.
bool hasLostAllNodes(const WorkloadStatus& before, const WorkloadStatus& after) {
    return objectCast<DaemonSet>(after.object.get()) && before.wanted > 0 && after.wanted == 0;
}

bool isWorseOff(const WorkloadStatus& before, const WorkloadStatus* after) {
    if (!after)
        return before.placed > 0;
    return (isStuck(*after) && (!isStuck(before) || after->placed < before.placed)) ||
           (before.jobFailure.empty() && !after->jobFailure.empty()) ||
           (before.placed > 0 && hasLostAllNodes(before, *after));
}

} // namespace

std::optional<Trial> TrialGround::tryChanges(const std::vector<Change>& changes, bool asManifests,
                                             const WorkloadStatus& workload) {
    InputEditor editor(m_scene);
    std::vector<Change> atRest;
    for (const Change& each : changes) {
        if (!asManifests || !isForManifest(m_scene, each))
            atRest.push_back(each);
        else if (!editor.write(each))
            return std::nullopt;
    }
    const Rehearsal::Take take = m_rehearsal.play(editor.edits(), std::move(atRest));
    if (!take.run || refusedChanges(*take.run).size() > refusedChanges(m_scene.run()).size())
        return std::nullopt;
    return Trial(take, m_baseline, workload);
}

bool areForManifests(const Scene& scene, const std::vector<Change>& changes) {
    return std::ranges::all_of(changes, [&](const Change& each) { return isForManifest(scene, each); });
}

std::int64_t shortfallOf(const WorkloadStatus& status) {
    return std::max<std::int64_t>(status.wanted - status.updated, isStuck(status) ? 1 : 0);
}

Trial::Trial(const Rehearsal::Take& take, const StatusBaseline& before, const WorkloadStatus& workload)
    : m_take(take),
      m_differences(std::make_shared<StatusBaseline::Differences>(before.differencesIn(take, workload.workload))) {
    for (const Cycle& cycle : run().cycles)
        m_victims.insert(m_victims.end(), cycle.victims.begin(), cycle.victims.end());
    std::unordered_map<WorkloadRef, const WorkloadStatus*, WorkloadRefHash> after(m_differences->after.size());
    for (const WorkloadStatus& status : m_differences->after)
        after[status.workload] = &status;
    m_status = after[workload.workload];
    m_isCured = m_status ? !isStuck(*m_status) && m_status->jobFailure == workload.jobFailure &&
                               !hasLostAllNodes(workload, *m_status)
                         : workload.wanted == 0;
    for (const WorkloadPod& each : m_status ? std::span(m_status->pods) : std::span<const WorkloadPod>())
        if (const NodeInfo* node = run().finalCluster->findNode(each.node))
            m_isCured = m_isCured && (!hasOtherSystem(*node->node, each.pod->spec) ||
                                      std::ranges::count(workload.pods, each.node, &WorkloadPod::node) > 0);
    for (const WorkloadStatus* earlier : m_differences->before) {
        const WorkloadStatus& other = *earlier;
        const WorkloadStatus* now = after[other.workload];
        if (other.workload == workload.workload)
            continue;
        if (isWorseOff(other, now))
            m_harmed.emplace_back(other.workload, now);
        else if (now && isStuck(other) && !isStuck(*now))
            m_helped.push_back(other.workload);
    }
}

std::size_t affordableTrials(const Run& run) {
    // A trial may play the run again, but does not load its pods again.
    const std::size_t loaded = run.inputs.objects.size();
    const std::size_t played = run.changes.size() - std::min(loaded, run.changes.size());
    return 1'500'000 / (loaded / 10 + played + run.cycles.size() * run.nodeNames.size() / 100 + 1);
}

} // namespace schedlab::diagnosis
