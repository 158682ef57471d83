#include "core/questions/tune/trials.h"

#include "core/base/parallel.h"
#include "core/questions/compare/run_summary.h"

#include <mutex>
#include <random>
#include <unordered_set>

namespace schedlab {
namespace {

/// What a cycle costs beside its nodes, and what loading one object does.
constexpr Work workOfACycle = 100;
constexpr Work workOfAnObject = 50;

const Object* lonePodCreatedBy(const TimedEvent& event) {
    const auto* create = std::get_if<action::Create>(&event.action);
    const bool isLone = create && !create->replace && create->objects.size() == 1 &&
                        create->objects[0]->kind == Kind::Pod &&
                        objectCast<Pod>(create->objects[0])->spec.nodeName.empty();
    return isLone ? create->objects[0].get() : nullptr;
}

/// The events that make a pod of which no other event speaks, in order of time.
std::vector<TimedEvent*> movableArrivals(std::vector<TimedEvent>& events) {
    std::unordered_set<Symbol> named;
    for (const TimedEvent& event : events) {
        if (const auto* removal = std::get_if<action::Delete>(&event.action))
            named.insert(removal->object.name);
        else if (const auto* lift = std::get_if<action::LiftGate>(&event.action))
            named.insert(lift->target.name);
        else if (const auto* create = std::get_if<action::Create>(&event.action); create && !lonePodCreatedBy(event))
            for (const ObjectPtr& object : create->objects)
                named.insert(object->meta.name);
    }
    std::vector<TimedEvent*> arrivals;
    for (TimedEvent& event : events)
        if (const Object* pod = lonePodCreatedBy(event); pod && !named.contains(pod->meta.name))
            arrivals.push_back(&event);
    std::ranges::stable_sort(arrivals, {}, &TimedEvent::at);
    return arrivals;
}

} // namespace

Scenario withArrivalsShuffled(Scenario scenario) {
    constexpr std::size_t windows = 20;
    const std::vector<TimedEvent*> arrivals = movableArrivals(scenario.events);
    const std::size_t window = std::max<std::size_t>(arrivals.size() / windows, 1);
    std::mt19937_64 random(scenario.seed);
    for (std::size_t index = 0; index < arrivals.size(); ++index) {
        const std::size_t other = index - random() % (index % window + 1);
        if (other != index)
            std::swap(arrivals[index]->action, arrivals[other]->action);
    }
    return scenario;
}

Trials::Trials(const Inputs& inputs, Metric figure, std::stop_token stop, std::function<void()> onRun)
    : m_inputs(inputs), m_figure(figure), m_stop(std::move(stop)), m_onRun(std::move(onRun)) {}

Measurement Trials::measureOnce(const config::Configuration& config, std::uint64_t seed, Work mostWork) const {
    Inputs inputs = m_inputs;
    inputs.config = config;
    inputs.scenario.seed = seed;
    inputs.scenario = withArrivalsShuffled(std::move(inputs.scenario));
    Measurement measurement{.work = workOfAnObject * std::ssize(inputs.objects)};
    const std::stop_source giveUp;
    const std::stop_callback onStop(m_stop, [&giveUp] { giveUp.request_stop(); });
    const auto count = [&](const Cycle& cycle, Symbol /*node*/) {
        measurement.work += workOfACycle + cycle.evaluatedNodes;
        if (measurement.work > mostWork)
            giveUp.request_stop();
    };
    if (const RunPtr run = simulate(std::move(inputs), {.stop = giveUp.get_token(), .cycleEnded = count})) {
        const RunSummary summary = summarize(run);
        measurement.cost.values = {infoOf(m_figure).better == Better::Lower ? summary[m_figure] : -summary[m_figure]};
        measurement.neverPlaced.values = {summary[Metric::PodsNeverPlaced]};
    }
    return measurement;
}

std::vector<Measurement> Trials::measure(const std::vector<config::Configuration>& configs,
                                         const std::vector<std::uint64_t>& seeds, Work mostWork) {
    std::vector<Measurement> runs(configs.size() * seeds.size());
    std::mutex counting;
    // An extender may keep state between calls, so the runs then take turns.
    forEachInParallel(runs.size(), m_inputs.runsWorthThreads(), [&](std::size_t index) {
        if (m_stop.stop_requested())
            return;
        runs[index] = measureOnce(configs[index / seeds.size()], seeds[index % seeds.size()], mostWork);
        const std::scoped_lock lock(counting);
        m_workDone += runs[index].work;
        ++m_runsDone;
        m_onRun();
    });
    std::vector<Measurement> measurements(configs.size());
    for (std::size_t index = 0; index < configs.size(); ++index) {
        const std::span own = std::span(runs).subspan(index * seeds.size(), seeds.size());
        Measurement& all = measurements[index];
        all.work = std::ranges::max_element(own, {}, &Measurement::work)->work;
        if (!std::ranges::all_of(own, &Measurement::isComplete))
            continue;
        for (const Measurement& run : own) {
            all.cost.values.push_back(run.cost.values[0]);
            all.neverPlaced.values.push_back(run.neverPlaced.values[0]);
        }
    }
    return measurements;
}

} // namespace schedlab
