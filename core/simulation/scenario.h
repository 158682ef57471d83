#pragma once

#include "core/api/change/change.h"
#include "core/api/node.h"
#include "core/scheduler/scheduler_setup.h"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace schedlab {

struct Lesson;
struct PoolDescriptions;
class World;

/// What a timed event can do; docs/scenario.md has their spelling.
namespace action {

struct Create {
    std::vector<ObjectPtr> objects;
    /// Written as `apply`: an object that exists is replaced.
    bool replace = false;
    /// A pod that is replaced also takes the new resources, as through its `resize` subresource.
    bool resizes = false;
};

struct Delete {
    ObjectRef object;
    /// Only for a pod: stands in for its own.
    std::optional<std::int64_t> gracePeriodSeconds;
};

struct Scale {
    ObjectRef workload;
    std::int32_t replicas = 0;
};

struct Cordon {
    Symbol node;
    bool unschedulable = true;
};

struct AddTaint {
    Symbol node;
    Taint taint;
};

struct RemoveTaint {
    Symbol node;
    Symbol key;
    /// None: every effect.
    std::optional<TaintEffect> effect;
};

struct SetCondition {
    Symbol node;
    Symbol type;
    ConditionStatus status = ConditionStatus::True;
};

struct LiftGate {
    /// A pod, or a workload for all the pods that it has at that time.
    ObjectRef target;
    /// Empty: every gate.
    Symbol gate;
};

/// Made in order, each on what the one before has left. The `merge` event is one of these.
struct MakeChanges {
    std::vector<Change> changes;
};

/// Cordons the nodes and evicts their pods. Later events of the same time wait until it has finished.
struct Drain {
    std::vector<Symbol> nodes;
    /// All nodes at once, and not one after another as kubectl goes.
    bool together = false;
    /// Pods without a controller go too.
    bool force = false;
};

/// Only for questions: later events of the same time wait this long.
struct Wait {
    Duration length{};
};

/// Only for questions: a step that depends on how the cluster stands at that time.
struct Perform {
    std::string description;
    std::function<void(World&)> work;
};

} // namespace action

struct TimedEvent {
    using Action = std::variant<action::Create, action::Delete, action::Scale, action::Cordon, action::AddTaint,
                                action::RemoveTaint, action::SetCondition, action::LiftGate, action::MakeChanges,
                                action::Drain, action::Wait, action::Perform>;
    /// Below zero: before the controllers start and any pod is tried.
    Duration at{};
    Action action;
    Location location;
};

/// A few words for a timeline: "scale Deployment shop/web to 5".
std::string describe(const TimedEvent& event);

/// Which profiles call one extender of the config.
struct ExtenderScope {
    std::string urlPrefix;
    std::vector<std::string> profiles;
};

/// Where and when a real scheduler put a pod.
struct RecordedBinding {
    Duration at{};
    ObjectRef pod;
    Symbol node;
};

/// Our own object, `schedlab/v1` Scenario: what a run needs beyond the cluster and the config.
struct Scenario : SchedulingOptions {
    /// Empty fields leave the choice to the input.
    ReleaseRequest kubernetes;
    /// As written. Those of equal time happen in this order.
    std::vector<TimedEvent> events;
    /// The events hold what a real cluster's controllers did, so the stand-ins leave that cluster's workloads alone.
    bool recorded = false;
    /// Null when it has none. A run does not depend on it.
    std::shared_ptr<const Lesson> lesson;
    /// Null when it describes none. Loading turns them into objects, so a run does not read it.
    std::shared_ptr<const PoolDescriptions> pools;
    /// One for each extender of the config, in order, or none. Loading applies them to the config.
    std::vector<ExtenderScope> extenders;
    /// In a recording, in order of time. A run does not read it.
    std::vector<RecordedBinding> bindings;
};

} // namespace schedlab
