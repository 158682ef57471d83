#pragma once

#include "core/extenders/http_client.h"
#include "core/scheduler/scheduler.h"
#include "core/simulation/api_server.h"
#include "core/simulation/controller.h"
#include "core/simulation/simulation.h"

#include <list>

namespace schedlab {

/// Lets the API server, the controllers and the schedulers take turns until none has anything left to do.
class ControlPlane {
public:
    /// Loads the run's input.
    ControlPlane(Run& run, RunControl control);
    ControlPlane(const ControlPlane&) = delete;
    ControlPlane& operator=(const ControlPlane&) = delete;

    ApiServer& server() { return m_server; }

    /// Makes the controllers and the schedulers, and shows them what is loaded.
    void start();
    /// False when it is stopped.
    bool runToRest() { return runUntil(SIZE_MAX); }
    /// The same, but it pauses once the run has that many cycles.
    bool runUntil(std::size_t cycles);
    /// Has the controllers report what is left, and fills in the run's results.
    void finish();

    /// Null while a binding waits, as that cannot be copied, and once the run is seen never to come to rest.
    Restorer save();

private:
    /// Does one piece of work. False when the run is over.
    bool step();
    bool takeTurn(bool (Scheduler::*work)());
    void informControllers();
    void settle();
    bool advanceClock();
    bool isRunningAway() const;
    std::size_t activePods() const;

    /// All that start() makes.
    struct Parts {
        std::vector<std::shared_ptr<Controller>> controllers;
        std::list<Scheduler> schedulers;
        std::size_t seenByControllers = 0;
        std::size_t seenBySchedulers = 0;
        std::size_t changesAtLastStep = 0;
    };

    Run& m_run;
    RunControl m_control;
    Frameworks m_frameworks;
    ApiServer m_server;
    HttpClient m_http;
    Parts m_parts;
};

} // namespace schedlab
