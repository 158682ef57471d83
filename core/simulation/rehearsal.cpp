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

/// Whether the edited pods take the same places in the queue. They must differ only for the scheduler.
bool keepPlacesInQueue(const std::vector<InputEdit>& edits, const Run& run) {
    return std::ranges::all_of(edits, [&](const InputEdit& edit) {
        const PodSpec& written = objectCast<Pod>(run.inputs.objects[edit.position].get())->spec;
        const PodSpec& edited = objectCast<Pod>(edit.object.get())->spec;
        return written.priority == edited.priority && written.schedulerName == edited.schedulerName &&
               written.schedulingGates == edited.schedulingGates;
    });
}

std::size_t firstFailureOf(const Run& run) {
    const auto hasFailed = [](const Cycle& cycle) { return cycle.outcome != Outcome::Scheduled; };
    return static_cast<std::size_t>(std::ranges::find_if(run.cycles, hasFailed) - run.cycles.begin());
}

} // namespace

Rehearsal::Rehearsal(const Run& parent, std::stop_token stop)
    : m_parent(parent), m_stop(std::move(stop)), m_firstFailure(firstFailureOf(parent)) {}

Rehearsal::~Rehearsal() = default;

Rehearsal::Take Rehearsal::play(const std::vector<InputEdit>& edits, std::vector<Change> changes) {
    m_apart.reset();
    std::optional<TimedEvent> event;
    if (!changes.empty())
        event = TimedEvent{atRest(m_parent), action::MakeChanges{std::move(changes)}};
    const std::span<const Cycle> sameCycles = cyclesBefore(edits, m_parent);
    const Checkpoint* from = &m_loaded;
    if (edits.empty() && event && goToRest())
        from = &m_atRest;
    else if (!edits.empty() && m_firstFailure > 0 && sameCycles.size() >= m_firstFailure &&
             keepPlacesInQueue(edits, m_parent) && goToFirstFailure())
        from = &m_beforeFirstFailure;
    else
        goBackToLoaded();

    ApiServer& server = m_plane->server();
    for (const auto& [position, object] : edits) {
        m_edited.push_back(position);
        if (!object || !server.reload(position, object))
            return playApart(edits, event);
    }
    server.expectCycles(sameCycles);
    const TimedEvent* added = event ? &m_run.inputs.scenario.events.emplace_back(*event) : nullptr;
    if (from == &m_loaded)
        m_plane->start();
    else if (added)
        server.after(added->at - server.now(), [&server, added] { playEvent(server, *added); });
    return finishFrom(*from);
}

Rehearsal::Checkpoint Rehearsal::save() {
    return {m_plane->save(), m_run.changes.size(), m_run.finalCluster->pods().size()};
}

void Rehearsal::restore(const Checkpoint& checkpoint) {
    const Inputs& original = m_parent.inputs;
    checkpoint.restore();
    m_run.inputs.scenario.events.resize(original.scenario.events.size());
    m_run.inputs.objects.resize(original.objects.size());
    for (const std::size_t position : std::exchange(m_edited, {}))
        if (position < original.objects.size())
            m_run.inputs.objects[position] = original.objects[position];
}

void Rehearsal::goBackToLoaded() {
    m_beforeFirstFailure = m_atRest = {};
    if (m_plane) {
        restore(m_loaded);
        return;
    }
    m_run.inputs = m_parent.inputs;
    // Controllers point to the events, so one more must not move them.
    m_run.inputs.scenario.events.reserve(m_parent.inputs.scenario.events.size() + 1);
    m_plane = std::make_unique<ControlPlane>(m_run, RunControl{.stop = m_stop, .earlier = &m_parent});
    m_loaded = save();
}

/// False where a what-if bears on the run from its start: it ends a recording, and an extender may answer anything.
bool Rehearsal::goToFirstFailure() {
    if (m_parent.inputs.scenario.recorded || !m_parent.inputs.allowedExtenders.empty())
        return false;
    m_atRest = {};
    if (m_beforeFirstFailure.restore) {
        restore(m_beforeFirstFailure);
        return true;
    }
    goBackToLoaded();
    m_plane->server().expectCycles(m_parent.cycles);
    m_plane->start();
    if (!m_plane->runUntil(m_firstFailure))
        return false;
    // Only edits start from here, and none does in a run with events.
    if (m_firstFailure > 0 && m_parent.inputs.scenario.events.empty())
        m_beforeFirstFailure = save();
    return true;
}

bool Rehearsal::goToRest() {
    if (m_atRest.restore) {
        restore(m_atRest);
        return true;
    }
    if (goToFirstFailure() && m_plane->runToRest())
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
