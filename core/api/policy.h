// The objects that say what a pod gets by default, and what may be done to it.
#pragma once

#include "core/api/pod.h"

namespace schedlab {

struct Namespace : ObjectOf<Kind::Namespace> {};

struct PriorityClass : ObjectOf<Kind::PriorityClass> {
    std::int32_t value = 0;
    bool globalDefault = false;
    PreemptionPolicy preemptionPolicy = PreemptionPolicy::PreemptLowerPriority;
};

struct RuntimeClass : ObjectOf<Kind::RuntimeClass> {
    ResourceList overhead;
    Labels nodeSelector;
    std::vector<Toleration> tolerations;
};

struct LimitRangeItem {
    /// Container, Pod or PersistentVolumeClaim.
    Symbol type;
    ResourceList min;
    ResourceList max;
    ResourceList defaultLimit;
    ResourceList defaultRequest;
    ResourceList maxLimitRequestRatio;
};

struct LimitRange : ObjectOf<Kind::LimitRange> {
    std::vector<LimitRangeItem> limits;
};

struct Service : ObjectOf<Kind::Service> {
    /// Empty: it selects no pod.
    Labels selector;
};

/// The API's IntOrString: `2` or `"25%"`.
struct CountOrPercent {
    std::int32_t value = 0;
    bool isPercent = false;
    bool operator==(const CountOrPercent&) const = default;
};

/// A budget's currentHealthy, desiredHealthy and expectedPods.
struct BudgetHealth {
    std::int32_t current = 0;
    std::int32_t desired = 0;
    std::int32_t expected = 0;
    bool operator==(const BudgetHealth&) const = default;
};

struct PodDisruptionBudget : ObjectOf<Kind::PodDisruptionBudget> {
    std::optional<LabelSelector> selector;
    std::optional<CountOrPercent> minAvailable;
    std::optional<CountOrPercent> maxUnavailable;
    /// From the status; none when the object has no status.
    std::optional<std::int32_t> disruptionsAllowed;
    /// The names in `status.disruptedPods`.
    std::vector<Symbol> disruptedPods;
    /// None until a controller has worked it out.
    std::optional<BudgetHealth> health;
    /// unhealthyPodEvictionPolicy is AlwaysAllow.
    bool alwaysEvictsUnhealthy = false;
};

struct ResourceQuota : ObjectOf<Kind::ResourceQuota> {
    ResourceList hard;
    /// `scopes` and `scopeSelector` together; each key is a scope's name. An object must be in all of them.
    std::vector<Requirement> scopes;
    /// As the input's status has it. A run counts for itself: see quotaUsage().
    ResourceList used;
};

} // namespace schedlab
