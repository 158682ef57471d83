#include "core/simulation/simulation.h"

#include "core/config/managed_schedulers.h"
#include "core/config/profile_edits.h"
#include "core/extenders/http_client.h"
#include "core/scheduler/scheduler.h"
#include "core/simulation/api_server.h"
#include "core/simulation/controller.h"
#include "core/simulation/controllers/event_player.h"
#include "core/text/suggest.h"

#include <list>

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

/// GKE's own scheduler serves its name, whichever config is tried on a dump from there.
void serveGkePods(Run& run) {
    config::Configuration& configuration = run.inputs.config;
    if (configuration.findProfile(config::gkeSchedulerName) || !config::namesGkeScheduler(run.inputs.objects))
        return;
    configuration = config::withProfileAdded(configuration, config::gkeProfile());
    run.diagnostics.push_back(
        {.severity = Severity::Warning,
         .message =
             fmt::format("the scheduler config has no profile named {}, so GKE's schedules the pods that name it. {}",
                         config::gkeSchedulerName, config::gkeBasis)});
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

/// Lets the API server, the controllers and the schedulers take turns until none has anything left to do.
class Simulation {
public:
    Simulation(Run& run, const RunControl& control) : m_run(run), m_server(run, control.earlier), m_http(control.stop) {
        playEventsBeforeStart(m_server, run.inputs.scenario);
        m_controllers = makeControllers(m_server, run);
        m_seenByControllers = run.changes.size();
        for (std::vector<Symbol>& profiles : profilesByScheduler(run.inputs, m_server))
            m_schedulers.emplace_back(m_server, run.inputs.schedulerSetup(), std::move(profiles), m_http, run.cycles);
        reportUncalledExtenders(run.inputs, m_server);
        for (const auto& controller : m_controllers) {
            controller->start();
            informControllers();
        }
        settle();
        run.initialChanges = run.changes.size();
        run.cycles.reserve(activePods() + activePods() / 8);
    }

    /// Does one piece of work. False when the run is over.
    bool step() {
        if (isRunningAway())
            return false;
        const bool worked = takeTurn(&Scheduler::resumeLatestBinding) || takeTurn(&Scheduler::scheduleActivePod) ||
                            m_server.runDueTimer() || takeTurn(&Scheduler::resumeBindings) ||
                            takeTurn(&Scheduler::schedulePodInBackoff) || advanceClock();
        settle();
        return worked;
    }

    void finish() {
        for (const auto& controller : m_controllers)
            controller->finish();
        m_server.finish();
    }

    std::size_t activePods() const {
        std::size_t count = 0;
        for (const Scheduler& scheduler : m_schedulers)
            count += scheduler.activePods();
        return count;
    }
    const Cluster& cluster() const { return m_server.cluster(); }

private:
    /// The first scheduler that has such work does it, and goes to the back of the line.
    bool takeTurn(bool (Scheduler::*work)()) {
        for (auto scheduler = m_schedulers.begin(); scheduler != m_schedulers.end(); ++scheduler) {
            if (((*scheduler).*work)()) {
                m_schedulers.splice(m_schedulers.end(), m_schedulers, scheduler);
                return true;
            }
        }
        return false;
    }

    void informControllers() {
        for (; m_seenByControllers < m_run.changes.size(); ++m_seenByControllers) {
            const ClusterChange& change = m_run.changes[m_seenByControllers];
            for (const auto& controller : m_controllers) {
                if (const auto* pod = std::get_if<PodChange>(&change))
                    controller->podChanged(*pod);
                else
                    controller->objectChanged(std::get<ObjectChange>(change));
            }
        }
    }

    /// The controllers go first, so that a pod meets the queue with its claims already made.
    void settle() {
        while (m_seenByScheduler < m_run.changes.size()) {
            informControllers();
            for (Scheduler& scheduler : m_schedulers)
                scheduler.observe(m_run.changes[m_seenByScheduler]);
            ++m_seenByScheduler;
        }
        if (m_run.changes.size() != std::exchange(m_changesAtLastStep, m_run.changes.size()))
            m_run.endedAt = m_server.now();
    }

    bool advanceClock() {
        Duration next = m_server.nextTimer().value_or(Duration::max());
        for (const Scheduler& scheduler : m_schedulers)
            next = std::min(next, scheduler.nextWake().value_or(next));
        if (next == Duration::max())
            return false;
        m_server.advanceTo(next);
        for (Scheduler& scheduler : m_schedulers)
            scheduler.wake();
        return true;
    }

    /// Controllers can keep each other busy for ever, as with a pod that is evicted wherever it is remade.
    bool isRunningAway() {
        const std::size_t limit = 2'000'000 + 20 * m_run.initialChanges;
        if (m_run.changes.size() - m_run.initialChanges <= limit)
            return false;
        m_server.report(
            {Severity::Warning,
             {},
             {},
             fmt::format("the cluster never comes to rest: the run stops after {} cycles", m_run.cycles.size())});
        return true;
    }

    Run& m_run;
    ApiServer m_server;
    HttpClient m_http;
    std::list<Scheduler> m_schedulers;
    std::vector<std::unique_ptr<Controller>> m_controllers;
    std::size_t m_seenByControllers = 0;
    std::size_t m_seenByScheduler = 0;
    std::size_t m_changesAtLastStep = 0;
};

std::string whyWithoutNode(const PodRecord& record, const Run& run) {
    const Pod& pod = *record.info->pod;
    switch (record.stage) {
    case PodStage::Absent:
        if (pod.status.preempted)
            return "preempted";
        return pod.status.evicted ? "evicted" : "deleted";
    case PodStage::Finished:
        return pod.status.kubeletRefusal.empty() ? "finished" : pod.status.kubeletRefusal.str();
    case PodStage::Gated:
        return record.gate.message();
    case PodStage::Ignored:
        return record.info->isTerminating()
                   ? "it is being deleted"
                   : fmt::format("no profile has its schedulerName, \"{}\"", pod.spec.schedulerName);
    default:
        return record.lastCycle < 0 ? "the run stopped before its turn"
                                    : run.cycles[static_cast<std::size_t>(record.lastCycle)].message;
    }
}

void follow(PodResult& result, const PodChange& change, Duration time) {
    if (change.after.stage == PodStage::Bound && !result.boundAt) {
        result.boundAt = time;
        result.boundTo = change.after.node;
    }
    if (!result.endedAt && (!change.after.info || change.after.stage == PodStage::Finished))
        result.endedAt = time;
    if (!change.after.info) {
        result.pod = change.before.info;
        result.lastCycle = change.before.lastCycle;
    }
}

void collectResults(Run& run, const Cluster& cluster) {
    for (NodeIndex node = 0; node < static_cast<NodeIndex>(cluster.nodeSlots()); ++node)
        run.nodeNames.push_back(cluster.node(node).name);

    // For each pod that was ever pending, its place in the results.
    std::vector<std::int32_t> places(cluster.pods().size(), -1);
    std::size_t position = 0;
    for (const ClusterChange& change : run.changes) {
        if (const auto* pod = std::get_if<PodChange>(&change)) {
            std::int32_t& place = places[static_cast<std::size_t>(pod->pod)];
            if (!pod->before.info && pod->after.isPending()) {
                place = static_cast<std::int32_t>(run.pods.size());
                run.pods.push_back({.pod = pod->after.info, .createdAt = run.timeOf(position)});
            } else if (place >= 0) {
                follow(run.pods[static_cast<std::size_t>(place)], *pod, run.timeOf(position));
            }
        }
        ++position;
    }
    for (PodResult& result : run.pods) {
        const PodRecord& last = cluster.pod(result.pod->index);
        const PodRecord record = last.info ? last : PodRecord{.info = result.pod, .lastCycle = result.lastCycle};
        result.pod = record.info;
        result.stage = record.stage;
        result.node = record.node;
        result.lastCycle = record.lastCycle;
        result.outcome = outcomeOf(record);
        if (!record.isOnNode())
            result.reason = whyWithoutNode(record, run);
    }
}

} // namespace

RunPtr simulate(Inputs inputs, const RunControl& control) {
    auto run = std::make_shared<Run>();
    run->inputs = std::move(inputs);
    serveGkePods(*run);
    Simulation simulation(*run, control);
    std::size_t cyclesTold = 0;
    for (std::size_t steps = 1; simulation.step(); ++steps) {
        if (control.stop.stop_requested())
            return nullptr;
        for (; control.cycleEnded && cyclesTold < run->cycles.size(); ++cyclesTold) {
            const Cycle& cycle = run->cycles[cyclesTold];
            control.cycleEnded(cycle, cycle.node == noNode ? Symbol() : simulation.cluster().node(cycle.node).name);
        }
        if (control.progress && steps % 256 == 0)
            control.progress(run->cycles.size(), simulation.activePods());
    }
    simulation.finish();
    collectResults(*run, simulation.cluster());
    return run;
}

} // namespace schedlab
