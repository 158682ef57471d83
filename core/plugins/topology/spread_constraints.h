#pragma once

#include "core/config/plugin_args.h"
#include "core/plugins/topology/pod_counts.h"
#include "core/plugins/topology/topology.h"

namespace schedlab {

/// A spread constraint as it applies to one pod in one cycle.
struct SpreadRule {
    const TopologySpreadConstraint* constraint;
    /// The pod's peers; unset, it matches no pod.
    std::optional<LabelSelector> selector;
    TopologyPtr topology;
    /// The peers on each node, without those that are terminating.
    const NodeCounts* peers;

    bool selects(const Pod& pod) const { return selector && selector->matches(pod.meta.labels); }
    /// Whether nodeAffinityPolicy and nodeTaintsPolicy let the node count.
    bool includes(const Pod& pod, const NodeInfo& node) const;
    bool includesEveryNode(const Pod& pod) const;
    /// By Domain: the peers on the nodes that count.
    std::vector<std::int32_t> includedPeers(const Pod& pod, const Cluster& cluster) const;
    /// "pods with app=web"
    std::string describePeers() const;
};

/// Selects the peers of a pod that has no constraints: those of its Services and its controller. Empty when it has
/// none.
LabelSelector defaultSelector(const Pod& pod, const Cluster& cluster);

/// The pod's own constraints of this kind; for a pod with none of either kind, the profile's defaults.
std::vector<SpreadRule> spreadRules(const Pod& pod, const Cluster& cluster, const config::PodTopologySpreadArgs& args,
                                    WhenUnsatisfiable action);

/// Whether the node has the topology label of every rule.
bool hasAllKeys(const std::vector<SpreadRule>& rules, NodeIndex node);

/// Tells where default constraints come from; nothing for a pod that has its own.
std::optional<std::string> describeDefaultSpreading(const Pod& pod);

} // namespace schedlab
