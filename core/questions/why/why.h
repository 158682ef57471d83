// Why a pod went where it did, why not elsewhere, and why it is pending.
#pragma once

#include "core/questions/common/section.h"
#include "core/simulation/inspector.h"

namespace schedlab {

/// All that there is to say about a cycle; the first section's summary is the answer in one sentence.
/// With a node, it also says why the pod did not go there; without, a winner is set against the runner-up.
Sections explainCycle(Inspector& inspector, std::size_t cycle, NodeIndex node = noNode);

/// The same for one of Run::pods, by its last cycle; also for a pod that never got one.
Sections explainPod(Inspector& inspector, const PodResult& pod, NodeIndex node = noNode);

/// Why the pod did not go to this node: every filter that fails there, or the scores against the winner's.
Section explainNode(Inspector& inspector, std::size_t cycle, NodeIndex node);

/// noNode when the run has no node of this name.
NodeIndex nodeIndexOf(const Run& run, Symbol name);

/// The latest of Run::pods with this `namespace/name`, or null.
const PodResult* findPodResult(const Run& run, std::string_view key);

} // namespace schedlab
