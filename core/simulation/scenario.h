#pragma once

#include "core/api/node.h"
#include "core/plugins/custom/declared_plugin.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace schedlab {

struct Lesson;

/// What a timed event can do; docs/scenario.md has their spelling.
namespace action {

struct Create {
    std::vector<ObjectPtr> objects;
    /// Written as `apply`: an object that exists is replaced.
    bool replace = false;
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

} // namespace action

struct TimedEvent {
    using Action = std::variant<action::Create, action::Delete, action::Scale, action::Cordon, action::AddTaint,
                                action::RemoveTaint, action::SetCondition, action::LiftGate>;
    Duration at{};
    Action action;
    Location location;
};

/// A few words for a timeline: "scale Deployment shop/web to 5".
std::string describe(const TimedEvent& event);

/// A scheduler process of its own, with its own queue and cache.
struct SeparateScheduler {
    /// The schedulerNames of the profiles that it serves.
    std::vector<Symbol> profiles;
    Location location;
};

/// Our own object, `schedlab/v1` Scenario: what a run needs beyond the cluster and the config.
struct Scenario {
    std::uint64_t seed = 1;
    /// From `namespace/pod` to the node that wins when it is among those tied for first.
    std::map<std::string, std::string> preferences;
    /// The SchedulerPopFromBackoffQ gate: with no pod in the active queue, one in backoff is tried at once.
    bool popFromBackoffQueue = true;
    /// As written. Those of equal time happen in this order.
    std::vector<TimedEvent> events;
    /// The events hold what a real cluster's controllers did, so the stand-ins leave that cluster's workloads alone.
    bool recorded = false;
    std::vector<DeclaredPlugin> plugins;
    /// Null when it has none. A run does not depend on it.
    std::shared_ptr<const Lesson> lesson;
    /// The profiles that none of these names share one more scheduler.
    std::vector<SeparateScheduler> schedulers;
    /// How long a scheduler takes to see a pod that another has bound.
    Duration cacheLag = std::chrono::milliseconds(100);
};

} // namespace schedlab
