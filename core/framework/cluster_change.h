#pragma once

#include "core/framework/node_info.h"
#include "core/framework/status.h"

#include <variant>

namespace schedlab {

enum class PodStage : std::uint8_t {
    /// Not made yet, or deleted.
    Absent,
    /// Pending, and no scheduler will take it: no profile has its schedulerName, or it is being deleted.
    Ignored,
    /// Held back by a PreEnqueue plugin.
    Gated,
    Active,
    Backoff,
    Unschedulable,
    /// Assumed on its node while its binding cycle runs.
    Binding,
    Bound,
    /// Succeeded or Failed: it holds nothing.
    Finished,
};

/// Where a pod stands at one moment.
struct PodRecord {
    /// Null when the stage is Absent.
    PodInfoPtr info;
    PodStage stage = PodStage::Absent;
    /// Set when the stage is Binding or Bound.
    NodeIndex node = noNode;
    NodeIndex nominatedNode = noNode;
    std::int32_t attempts = 0;
    /// The index in Run::cycles of its latest attempt, or -1.
    std::int32_t lastCycle = -1;
    /// Gated: the plugin that holds it, and what that said.
    Symbol gatingPlugin;
    Status gate;
    /// When it entered the queue, or came back after an attempt.
    Duration queuedAt{};
    /// After a failed attempt: when its backoff ends.
    Duration backoffUntil{};

    bool isOnNode() const { return node != noNode; }
    bool isPending() const { return stage >= PodStage::Ignored && stage <= PodStage::Unschedulable; }
    bool operator==(const PodRecord&) const = default;
};

struct PodChange {
    PodIndex pod = noPod;
    PodRecord before;
    PodRecord after;
};

/// A change to any object but a pod. `before` is null when it is made, `after` when it is deleted.
struct ObjectChange {
    ObjectPtr before;
    ObjectPtr after;

    const Object& object() const { return after ? *after : *before; }
};

/// One entry of a run's log. It can be applied in both directions.
using ClusterChange = std::variant<PodChange, ObjectChange>;

} // namespace schedlab
