#include "core/simulation/simulation.h"

#include "core/config/managed_schedulers.h"
#include "core/config/profile_edits.h"
#include "core/simulation/control_plane.h"

namespace schedlab {
namespace {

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

} // namespace

RunPtr simulate(Inputs inputs, const RunControl& control) {
    auto run = std::make_shared<Run>();
    run->inputs = std::move(inputs);
    serveGkePods(*run);
    ControlPlane plane(*run, control);
    if (control.earlier)
        plane.server().expectCycles(std::span(control.earlier->cycles).first(control.sameCycles));
    plane.start();
    if (!plane.runToRest())
        return nullptr;
    plane.finish();
    Cluster& cluster = plane.server().ownCluster();
    cluster.nodeOrder(); // It is worked out on first use, which must not be on several threads.
    cluster.dropIndexes();
    return run;
}

} // namespace schedlab
