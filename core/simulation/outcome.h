// What became of a pod, and the few questions about its state that everything asks.
#pragma once

#include "core/framework/cluster.h"

namespace schedlab {

enum class PodOutcome : std::uint8_t {
    /// On a node, not finished and not terminating.
    Placed,
    /// A scheduler has it, and has found it no node.
    Pending,
    /// Held back before the queue, as by a scheduling gate.
    Gated,
    /// No profile has its schedulerName.
    WithoutProfile,
    /// The API server or the kubelet did not take it.
    Refused,
    /// Preempted, drained, or driven off by a taint or the loss of its node. It may still be terminating.
    Evicted,
    /// It succeeded or failed.
    Finished,
    /// By its controller or by an event. It may still be terminating.
    Deleted,
};

/// "placed", "withoutProfile": a stable word, for JSON.
std::string_view toString(PodOutcome outcome);

/// It exists and has no node: kubectl shows it as Pending.
constexpr bool isWaiting(PodOutcome outcome) {
    return outcome == PodOutcome::Pending || outcome == PodOutcome::Gated || outcome == PodOutcome::WithoutProfile;
}

/// A pod that has gone is Deleted, unless the record still has its `info` to say more.
PodOutcome outcomeOf(const PodRecord& pod);

/// It exists, has not finished and is not being deleted: it counts as a replica.
bool isActive(const PodRecord& pod);

/// No kubelet runs, so a pod is ready as soon as it is bound, unless its status says otherwise.
bool isReady(const PodRecord& pod);

/// Why a terminating pod does not go.
enum class StuckCause : std::uint8_t {
    /// It is not terminating, or is within its grace period.
    None,
    /// No kubelet confirms that it has stopped. It keeps its room.
    NodeUnreachable,
    /// Its kubelet has not stopped it, long after its grace period. It keeps its room.
    Hanging,
    /// It has stopped and its room is free, but a finalizer keeps the object.
    Finalizer,
};

StuckCause whyStuck(const Cluster& cluster, const PodRecord& pod);

/// To follow "is terminating, and": "its node is unreachable".
std::string_view describe(StuckCause cause);

} // namespace schedlab
