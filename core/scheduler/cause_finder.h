#pragma once

#include "core/scheduler/filtering.h"

namespace schedlab {

struct PluginCause {
    Symbol plugin;
    Cause cause;
};

/// Everything that keeps one pod off each node, where a cycle stops at the first plugin that objects.
/// Extenders are not asked. Good while the cluster stands still.
class CauseFinder {
public:
    /// The pod need not be in the cluster.
    CauseFinder(const Framework& framework, const Cluster& cluster, PodInfoPtr pod);

    /// What the PreFilter plugins refuse the pod for, whatever the node, such as a missing claim.
    const std::vector<PluginCause>& everywhere() const { return m_everywhere; }
    /// What else is in the way on this node, in the order of the profile's filters. Nominated pods count as in a cycle.
    std::vector<PluginCause> on(const NodeInfo& node) const;

private:
    struct Narrowing {
        Symbol plugin;
        /// Sorted by name.
        std::vector<Symbol> nodeNames;
    };

    const Framework& m_framework;
    CycleState m_state;
    FilterChain m_filters;
    std::vector<int> m_asked;
    std::vector<PluginCause> m_everywhere;
    std::vector<Narrowing> m_narrowings;
};

} // namespace schedlab
