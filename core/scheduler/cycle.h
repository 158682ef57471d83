#pragma once

#include "core/base/extension_point.h"
#include "core/extenders/extender_call.h"
#include "core/framework/cluster_change.h"

#include <string>
#include <vector>

namespace schedlab {

enum class Outcome : std::uint8_t { Scheduled, Unschedulable, Error };

std::string_view toString(Outcome outcome);

/// One plugin at one extension point: the unit that the cursor steps by.
struct Step {
    ExtensionPoint point = ExtensionPoint::PreEnqueue;
    Symbol plugin;
    /// At Filter, Score and NormalizeScore: Skip if the plugin was skipped, an error, or else Success.
    Status status;
    /// What the plugin did, a line each; often none.
    std::vector<std::string> notes;
    /// How long the binding cycle waited here.
    Duration waited{};
};

/// The summary that a run keeps of one attempt at one pod. An Inspector works out the rest.
struct Cycle {
    PodInfoPtr pod;
    /// From 1.
    std::int32_t attempt = 1;
    /// An index into the config's profiles.
    std::int32_t profile = 0;
    Outcome outcome = Outcome::Scheduled;
    /// The node chosen. A failure in the binding cycle leaves it set, with another outcome.
    NodeIndex node = noNode;
    std::int32_t evaluatedNodes = 0;
    std::int32_t feasibleNodes = 0;
    /// How many nodes share the best total; more than one is a tie.
    std::int32_t tiedNodes = 0;
    /// The scheduler's own message, for a failure.
    std::string message;
    /// The plugins that rejected it, and so decide when it is tried again.
    std::vector<Symbol> rejectedBy;
    /// Set when this cycle's preemption chose a node.
    NodeIndex nominatedNode = noNode;
    std::vector<PodPtr> victims;

    /// The scheduling cycle takes no time; the binding cycle may.
    Duration startedAt{};
    Duration endedAt{};
    /// How many pods stood in the active queue, this one included; 0 when it was taken from backoff.
    std::int32_t activePods = 0;
    /// Where in the node order the search began.
    std::int32_t startIndex = 0;
    /// Positions in Run::changes: with the pod still in the queue, and with the cycle's immediate effects.
    std::size_t changesBefore = 0;
    std::size_t changesAfter = 0;
    /// From Reserve on, only the steps that did more than return Success.
    std::vector<Step> bindingSteps;
    /// Kept so that looking at the cycle calls nobody.
    std::vector<ExtenderCall> extenderCalls;
    /// Pods that other schedulers had placed, and that this one's cache did not show yet.
    std::vector<PodIndex> unseenPods;

    const Pod& podObject() const { return *pod->pod; }
};

} // namespace schedlab
