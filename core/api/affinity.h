#pragma once

#include "core/api/selector.h"

#include <optional>
#include <vector>

namespace schedlab {

struct PreferredNodeTerm {
    std::int32_t weight = 0;
    NodeSelectorTerm preference;
    bool operator==(const PreferredNodeTerm&) const = default;
};

/// The API's NodeAffinity, whose name the plugin has.
struct NodeAffinityRules {
    std::optional<NodeSelector> required;
    std::vector<PreferredNodeTerm> preferred;
    bool operator==(const NodeAffinityRules&) const = default;
};

struct PodAffinityTerm {
    std::optional<LabelSelector> labelSelector;
    std::vector<Symbol> namespaces;
    std::optional<LabelSelector> namespaceSelector;
    Symbol topologyKey;
    /// Admission merges these two into labelSelector; the scheduler does not read them.
    std::vector<Symbol> matchLabelKeys;
    std::vector<Symbol> mismatchLabelKeys;
    /// Only for a preferred term.
    std::int32_t weight = 0;
    bool operator==(const PodAffinityTerm&) const = default;
};

/// The API's PodAffinity or PodAntiAffinity.
struct PodAffinityRules {
    std::vector<PodAffinityTerm> required;
    std::vector<PodAffinityTerm> preferred;
    bool operator==(const PodAffinityRules&) const = default;
};

enum class WhenUnsatisfiable { DoNotSchedule, ScheduleAnyway };

struct TopologySpreadConstraint {
    std::int32_t maxSkew = 1;
    Symbol topologyKey;
    WhenUnsatisfiable whenUnsatisfiable = WhenUnsatisfiable::DoNotSchedule;
    std::optional<LabelSelector> labelSelector;
    std::optional<std::int32_t> minDomains;
    /// nodeAffinityPolicy is Honor.
    bool honorNodeAffinity = true;
    /// nodeTaintsPolicy is Honor.
    bool honorNodeTaints = false;
    std::vector<Symbol> matchLabelKeys;
    bool operator==(const TopologySpreadConstraint&) const = default;
};

} // namespace schedlab
