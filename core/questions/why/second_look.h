#pragma once

#include "core/questions/common/section.h"
#include "core/simulation/run.h"

#include <stop_token>

namespace schedlab {

/// A pod that the input has on a node, taken out and scheduled again.
struct SecondLook {
    /// The run without its nodeName, in which no other pending pod competes.
    RunPtr run;
    /// Whether its real node is among the best; it goes before explainPod()'s sections.
    Section verdict;
    NodeIndex realNode = noNode;
    bool isRealNodeAmongBest = false;
};

/// Gates a pod that has no node, so that it takes no room.
void holdBackIfPending(ObjectPtr& object);
/// Scores every node, since sampling would leave it to chance whether the real one is looked at, and gives that a tie.
void favourRealNode(Inputs& inputs, const ObjectRef& pod, Symbol node);

/// The input's pod of this name, if it is on a node there and has not finished.
const Pod* placedInInput(const Run& run, const ObjectRef& name);
/// `pod` is one that placedInInput() gives.
std::optional<SecondLook> scheduleAgain(const Run& run, const Pod& pod, const std::stop_token& stop = {});

} // namespace schedlab
