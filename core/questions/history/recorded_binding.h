// "Why did it go there then?": a pod of a recording, on the cluster as it really stood when the pod was bound.
#pragma once

#include "core/questions/why/second_look.h"

namespace schedlab {

/// The last time that the real scheduler bound a pod of this name; null unless the run is of a recording that saw it.
const RecordedBinding* findBinding(const Run& run, const ObjectRef& pod);

/// Plays the recording up to the binding, with each earlier pod on its real node and not where our scheduler would put
/// it, and then schedules this pod alone. Nothing when stopped.
std::optional<SecondLook> scheduleAsThen(const Run& run, const RecordedBinding& binding,
                                         const std::stop_token& stop = {});

} // namespace schedlab
