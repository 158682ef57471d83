#include "core/simulation/branch.h"

#include "core/simulation/change_applier.h"
#include "core/simulation/simulation.h"

#include <algorithm>

namespace schedlab {

Duration atRest(const Run& run) {
    Duration last = std::max(run.endedAt, run.clock.empty() ? Duration::zero() : run.clock.back().time);
    for (const TimedEvent& event : run.inputs.scenario.events)
        last = std::max(last, event.at);
    return last + std::chrono::seconds(1);
}

RunPtr branch(const Run& run, Duration time, std::vector<Change> changes, std::vector<TimedEvent> events,
              const std::stop_token& stop) {
    Inputs inputs = run.inputs;
    if (!changes.empty())
        inputs.scenario.events.push_back({time, action::MakeChanges{std::move(changes)}});
    for (TimedEvent& event : events) {
        event.at += time;
        inputs.scenario.events.push_back(std::move(event));
    }
    const auto firstLater = std::ranges::lower_bound(run.cycles, time, {}, &Cycle::startedAt);
    const auto sameCycles = static_cast<std::size_t>(firstLater - run.cycles.begin());
    return simulate(std::move(inputs), {.stop = stop, .earlier = &run, .sameCycles = sameCycles});
}

RunPtr rerun(const Run& run, Inputs inputs, const std::stop_token& stop) {
    return simulate(std::move(inputs), {.stop = stop, .earlier = &run});
}

Diagnostics refusedChanges(const Run& run) {
    Diagnostics refusals;
    std::ranges::copy_if(run.diagnostics, std::back_inserter(refusals),
                         [](const Diagnostic& found) { return found.message.starts_with(refusedChangeMark); });
    return refusals;
}

} // namespace schedlab
