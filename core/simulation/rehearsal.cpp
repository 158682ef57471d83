#include "core/simulation/rehearsal.h"

#include "core/simulation/branch.h"
#include "core/simulation/control_plane.h"
#include "core/simulation/controllers/event_player.h"

namespace schedlab {
namespace {

/// Whether only the scheduler, and only in the pod's own cycles, can tell the two pending pods apart.
bool differsOnlyForScheduler(const Pod* written, const Pod* edited) {
    const auto isAlone = [](const Pod* pod) {
        return pod && pod->meta.owners.empty() && pod->spec.volumes.empty() && pod->spec.resourceClaims.empty();
    };
    return isAlone(written) && isAlone(edited) && written->meta.labels == edited->meta.labels &&
           written->meta.annotations == edited->meta.annotations &&
           written->meta.finalizers == edited->meta.finalizers &&
           written->spec.priorityClassName == edited->spec.priorityClassName;
}

/// The first cycles of the run, which the edits cannot affect.
std::span<const Cycle> cyclesBefore(const std::vector<InputEdit>& edits, const Run& run) {
    std::span<const Cycle> cycles = run.cycles;
    for (const auto& [position, object] : edits) {
        const Pod* edited = objectCast<Pod>(object.get());
        // An event may bring a quota, which would count what the pod asks for.
        if (!edited || !run.inputs.scenario.events.empty() || !run.inputs.applied.empty() ||
            !differsOnlyForScheduler(objectCast<Pod>(run.inputs.objects[position].get()), edited))
            return {};
        const PodIndex pod = std::ranges::find(run.inputPods, position, &InputPod::object)->stored->index;
        cycles = {cycles.begin(), std::ranges::find(cycles, pod, [](const Cycle& each) { return each.pod->index; })};
    }
    return cycles;
}

} // namespace

Rehearsal::Rehearsal(const Run& parent, std::stop_token stop) : m_parent(parent), m_stop(std::move(stop)) {}

Rehearsal::~Rehearsal() = default;

Rehearsal::Take Rehearsal::play(const std::vector<InputEdit>& edits, std::vector<Change> changes) {
    m_apart.reset();
    std::optional<TimedEvent> event;
    if (!changes.empty())
        event = TimedEvent{atRest(m_parent), action::MakeChanges{std::move(changes)}};
    std::vector<TimedEvent>& events = m_run.inputs.scenario.events;
    if (edits.empty() && event && goToRest()) {
        events.resize(m_parent.inputs.scenario.events.size());
        ApiServer& server = m_plane->server();
        server.after(event->at - server.now(),
                     [&server, &added = events.emplace_back(*event)] { playEvent(server, added); });
        return finishFrom(m_atRest);
    }
    goBackToLoaded();
    for (const auto& [position, object] : edits) {
        m_edited.push_back(position);
        if (!object || !m_plane->server().reload(position, object))
            return playApart(edits, event);
    }
    if (event)
        events.push_back(*event);
    m_plane->server().expectCycles(cyclesBefore(edits, m_parent));
    m_plane->start();
    return finishFrom(m_loaded);
}

Rehearsal::Checkpoint Rehearsal::save() {
    return {m_plane->save(), m_run.changes.size(), m_run.finalCluster->pods().size()};
}

void Rehearsal::goBackToLoaded() {
    const Inputs& original = m_parent.inputs;
    m_atRest = {};
    if (!m_plane) {
        m_run.inputs = original;
        // Controllers point to the events, so one more must not move them.
        m_run.inputs.scenario.events.reserve(original.scenario.events.size() + 1);
        m_plane = std::make_unique<ControlPlane>(m_run, RunControl{.stop = m_stop, .earlier = &m_parent});
        m_loaded = save();
        return;
    }
    m_loaded.restore();
    m_run.inputs.scenario.events.resize(original.scenario.events.size());
    m_run.inputs.objects.resize(original.objects.size());
    for (const std::size_t position : std::exchange(m_edited, {}))
        if (position < original.objects.size())
            m_run.inputs.objects[position] = original.objects[position];
}

/// False where a what-if bears on the run from its start: it ends a recording, and an extender may answer anything.
bool Rehearsal::goToRest() {
    if (m_parent.inputs.scenario.recorded || !m_parent.inputs.allowedExtenders.empty())
        return false;
    if (m_atRest.restore) {
        m_atRest.restore();
        return true;
    }
    goBackToLoaded();
    m_plane->server().expectCycles(m_parent.cycles);
    m_plane->start();
    if (m_plane->runToRest())
        m_atRest = save();
    return m_atRest.restore != nullptr;
}

Rehearsal::Take Rehearsal::finishFrom(const Checkpoint& checkpoint) {
    if (!m_plane->runToRest())
        return {};
    m_plane->finish();
    return {&m_run, &m_plane->server().ownCluster(), checkpoint.changes, checkpoint.pods};
}

Rehearsal::Take Rehearsal::playApart(const std::vector<InputEdit>& edits, const std::optional<TimedEvent>& event) {
    Inputs inputs = m_parent.inputs;
    for (const auto& [position, object] : edits)
        (position < inputs.objects.size() ? inputs.objects[position] : inputs.objects.emplace_back()) = object;
    std::erase(inputs.objects, nullptr);
    if (event)
        inputs.scenario.events.push_back(*event);
    m_apart = rerun(m_parent, std::move(inputs), m_stop);
    return {m_apart.get()};
}

} // namespace schedlab
