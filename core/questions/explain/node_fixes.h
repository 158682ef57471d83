#pragma once

#include "core/questions/explain/pod_answer.h"

namespace schedlab {

/// What would put one of Run::pods on this node: first past its filters, and then ahead of the other nodes.
Fixes findNodeFixes(const RunPtr& run, const PodResult& pod, Symbol node, const std::stop_token& stop,
                    const std::function<void(const Remedy&)>& onFound);

} // namespace schedlab
