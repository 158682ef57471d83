#pragma once

#include "core/framework/pod_info.h"

#include <vector>

namespace schedlab {

class Admission;
struct Inputs;
struct Run;

/// A pod of the input, and what the API server stores for it.
struct InputPod {
    /// Its position in Inputs::objects.
    std::size_t object = 0;
    /// Null where the API server may have something to say: if it refuses the pod, or two pods share a name.
    PodInfoPtr stored;
};

/// The pods of the input in the order of their creation, numbered by their position. What `earlier`, which may be
/// null, worked out for the same objects is shared and not worked out again.
std::vector<InputPod> admitInputPods(const Inputs& inputs, const Admission& admission, const Run* earlier);

} // namespace schedlab
