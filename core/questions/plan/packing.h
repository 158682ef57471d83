// Fitting the pending pods of one moment onto new nodes.
#pragma once

#include "core/questions/plan/trial_cluster.h"
#include "core/simulation/pools/karpenter.h"

#include <map>
#include <stop_token>

namespace schedlab {

/// Pods of a lower priority neither make a pool grow nor hold a node.
inline constexpr std::int32_t expendablePriority = -10;

/// A node that a pool could add, and the pods that it would start with.
struct Candidate {
    NodeOffer offer;
    /// Its DaemonSet pods. The static ones are among the offer's belongings.
    std::vector<PodPtr> daemons;
    /// What those leave free.
    Resources room;
    std::int64_t podSlots = 0;
    std::int32_t weight = 0;
};

/// Pending pods that ask for the same, and the nodes that might take them.
struct PodGroup {
    std::vector<PodIndex> pods;
    std::vector<const Candidate*> candidates;
};

/// Packs first fit, with the most constrained and then the largest pods first, as the cluster autoscaler does.
class Packer {
public:
    /// `earlier` are nodes that are new, but in the cluster already. A pool that is not among `pools` has no limit.
    Packer(TrialCluster& trial, std::span<const Pool> pools, std::vector<NodeIndex> earlier);

    /// Returns a candidate for each node that it added to the trial.
    std::vector<const Candidate*> pack(std::vector<PodGroup> groups, const std::stop_token& stop);
    /// One sentence on why no candidate takes a pod that was left over; empty if one does.
    std::string whyLeft(PodIndex pod, const PodGroup& group);

private:
    const PodInfo& infoOf(PodIndex pod) const { return *m_trial.cluster().pod(pod).info; }
    /// `refusing` counts the first of m_added that have refused a pod of its group.
    bool placeOnKnownNode(PodIndex pod, std::size_t& refusing);
    const Candidate* placeOnNewNode(PodIndex pod, std::span<const PodGroup> ahead);
    std::vector<const Candidate*> ranked(std::span<const PodGroup> ahead);
    NodeIndex addToTrial(const Candidate& candidate);
    Symbol limitReachedBy(const Candidate& candidate) const;
    int& nodesInZoneOf(const Candidate& candidate);

    TrialCluster& m_trial;
    std::vector<NodeIndex> m_added;
    /// Those, and the nodes that were there.
    std::vector<NodeIndex> m_all;
    std::unordered_map<Symbol, PoolAllowance> m_allowances;
    /// By pairKey() of pool and zone.
    std::unordered_map<std::uint64_t, int> m_nodesInZone;
};

} // namespace schedlab
