#include "core/simulation/control_plane.h"

#include "core/simulation/controllers/event_player.h"
#include "core/simulation/run_results.h"
#include "core/text/suggest.h"

namespace schedlab {
namespace {

/// The names of the profiles that each scheduler serves.
std::vector<std::vector<Symbol>> profilesByScheduler(const Inputs& inputs, World& world) {
    std::vector<std::vector<Symbol>> groups(1);
    for (const config::Profile& profile : inputs.config.profiles)
        groups[0].emplace_back(profile.schedulerName);
    for (const SeparateScheduler& scheduler : inputs.scenario.schedulers) {
        groups.push_back(scheduler.profiles);
        for (const Symbol name : scheduler.profiles)
            if (std::erase(groups[0], name) == 0)
                world.report({Severity::Warning, scheduler.location, "spec.schedulers",
                              fmt::format("the scheduler config has no profile named \"{}\"", name)});
    }
    return groups;
}

void reportUncalledExtenders(const Inputs& inputs, World& world) {
    for (const config::Extender& extender : inputs.config.extenders)
        if (!inputs.schedulerSetup().allows(extender))
            world.report({Severity::Warning,
                          {},
                          "extenders",
                          fmt::format("{} is not called, so these results lack its filters and scores; allow that with "
                                      "--allow-extenders, or in the window's Run menu",
                                      inQuotes(extender.urlPrefix))});
}

} // namespace

ControlPlane::ControlPlane(Run& run, RunControl control)
    : m_run(run),
      m_control(std::move(control)),
      m_frameworks(makeFrameworks(run.inputs.schedulerSetup())),
      m_server(run, m_control.earlier),
      m_http(m_control.stop) {}

void ControlPlane::start() {
    for (const TimedEvent& event : m_run.inputs.scenario.events)
        if (event.at < Duration::zero())
            playEvent(m_server, event);
    for (std::unique_ptr<Controller>& controller : makeControllers(m_server, m_run, m_server.written()))
        m_parts.controllers.push_back(std::move(controller));
    m_parts.seenByControllers = m_run.changes.size();
    for (std::vector<Symbol>& profiles : profilesByScheduler(m_run.inputs, m_server))
        m_parts.schedulers.emplace_back(m_server, m_run.inputs.schedulerSetup(), m_frameworks, std::move(profiles),
                                        m_http, m_run.cycles);
    reportUncalledExtenders(m_run.inputs, m_server);
    for (const auto& controller : m_parts.controllers) {
        controller->start();
        informControllers();
    }
    // Of all that was loaded, only the pending pods are news to a scheduler: nothing waited for the rest.
    for (const std::size_t position : m_server.loadedPending()) {
        for (Scheduler& scheduler : m_parts.schedulers)
            scheduler.observe(m_run.changes[position]);
    }
    m_parts.seenBySchedulers = m_server.loadedChanges();
    settle();
    m_run.initialChanges = m_run.changes.size();
    m_run.cycles.reserve(activePods() + activePods() / 8);
}

bool ControlPlane::runUntil(std::size_t cycles) {
    std::size_t cyclesTold = m_run.cycles.size();
    for (std::size_t steps = 1; m_run.cycles.size() < cycles && !isRunningAway() && step(); ++steps) {
        if (m_control.stop.stop_requested())
            return false;
        for (; m_control.cycleEnded && cyclesTold < m_run.cycles.size(); ++cyclesTold) {
            const Cycle& cycle = m_run.cycles[cyclesTold];
            m_control.cycleEnded(cycle, cycle.node == noNode ? Symbol() : m_server.cluster().node(cycle.node).name);
        }
        if (m_control.progress && steps % 256 == 0)
            m_control.progress(m_run.cycles.size(), activePods());
    }
    return true;
}

void ControlPlane::finish() {
    if (isRunningAway())
        m_server.report(
            {Severity::Warning,
             {},
             {},
             fmt::format("the cluster never comes to rest: the run stops after {} cycles", m_run.cycles.size())});
    for (const auto& controller : m_parts.controllers)
        controller->finish();
    collectResults(m_run, m_server.loadedPending(), m_server.loadedChanges());
}

Restorer ControlPlane::save() {
    if (std::ranges::any_of(m_parts.schedulers, &Scheduler::hasWaitingBindings) ||
        (!m_parts.controllers.empty() && isRunningAway()))
        return nullptr;
    std::vector<Restorer> restorers{restorerOf(m_parts), m_server.save()};
    for (const auto& controller : m_parts.controllers)
        restorers.push_back(controller->save());
    return [restorers = std::move(restorers)] {
        for (const Restorer& restore : restorers)
            restore();
    };
}

bool ControlPlane::step() {
    const bool worked = takeTurn(&Scheduler::resumeLatestBinding) || takeTurn(&Scheduler::scheduleActivePod) ||
                        m_server.runDueTimer() || takeTurn(&Scheduler::resumeBindings) ||
                        takeTurn(&Scheduler::schedulePodInBackoff) || advanceClock();
    settle();
    return worked;
}

/// The first scheduler that has such work does it, and goes to the back of the line.
bool ControlPlane::takeTurn(bool (Scheduler::*work)()) {
    std::list<Scheduler>& line = m_parts.schedulers;
    for (auto scheduler = line.begin(); scheduler != line.end(); ++scheduler) {
        if (((*scheduler).*work)()) {
            line.splice(line.end(), line, scheduler);
            return true;
        }
    }
    return false;
}

void ControlPlane::informControllers() {
    for (std::size_t& seen = m_parts.seenByControllers; seen < m_run.changes.size(); ++seen) {
        const ClusterChange& change = m_run.changes[seen];
        const auto* pod = std::get_if<PodChange>(&change);
        // Until a pod is bound, only its scheduler knows where it stands.
        if (pod && pod->before.info == pod->after.info && pod->before.stage < PodStage::Bound &&
            pod->after.stage < PodStage::Bound)
            continue;
        for (const auto& controller : m_parts.controllers) {
            if (pod)
                controller->podChanged(*pod);
            else
                controller->objectChanged(std::get<ObjectChange>(change));
        }
    }
}

/// The controllers go first, so that a pod meets the queue with its claims already made.
void ControlPlane::settle() {
    for (std::size_t& seen = m_parts.seenBySchedulers; seen < m_run.changes.size(); ++seen) {
        informControllers();
        const ClusterChange& change = m_run.changes[seen];
        for (Scheduler& scheduler : m_parts.schedulers)
            scheduler.observe(change);
    }
    if (m_run.changes.size() != std::exchange(m_parts.changesAtLastStep, m_run.changes.size()))
        m_run.endedAt = m_server.now();
}

bool ControlPlane::advanceClock() {
    Duration next = m_server.nextTimer().value_or(Duration::max());
    for (const Scheduler& scheduler : m_parts.schedulers)
        next = std::min(next, scheduler.nextWake().value_or(next));
    if (next == Duration::max())
        return false;
    m_server.advanceTo(next);
    for (Scheduler& scheduler : m_parts.schedulers)
        scheduler.wake();
    return true;
}

/// Controllers can keep each other busy for ever, as with a pod that is evicted wherever it is remade.
bool ControlPlane::isRunningAway() const {
    return m_run.changes.size() - m_run.initialChanges > 2'000'000 + 20 * m_run.initialChanges;
}

std::size_t ControlPlane::activePods() const {
    std::size_t count = 0;
    for (const Scheduler& scheduler : m_parts.schedulers)
        count += scheduler.activePods();
    return count;
}

} // namespace schedlab
