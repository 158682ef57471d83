// Asks "what if?" of a run. For many what-ifs that need not be kept, a Rehearsal gives the same sooner.
#pragma once

#include "core/simulation/run.h"

#include <stop_token>

namespace schedlab {

/// The moment before the controllers start and any pod is tried: a change made then is as if the input had it.
inline constexpr Duration beforeStart{-1};
/// A moment at which the run has come to rest and all its events have happened.
Duration atRest(const Run& run);

/// A run that is the same as this one up to `time`, then has the changes made, and goes on from there. The times of
/// `events` count from that moment. It shares the admitted pods of its parent, and plays the shared past again without
/// seeking nodes. Any number may be made at once, on any threads. Null when stopped.
RunPtr branch(const Run& run, Duration time, std::vector<Change> changes, std::vector<TimedEvent> events = {},
              const std::stop_token& stop = {});

/// A run of other inputs made from this run's, such as another config or release. Null when stopped.
RunPtr rerun(const Run& run, Inputs inputs, const std::stop_token& stop = {});

/// What the API server would have said to each change that it refused in this run.
Diagnostics refusedChanges(const Run& run);

} // namespace schedlab
