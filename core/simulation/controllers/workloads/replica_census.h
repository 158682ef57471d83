#pragma once

#include "core/simulation/controllers/workloads/ownership.h"

#include <set>
#include <tuple>
#include <unordered_set>

namespace schedlab {

struct ReplicaCounts {
    std::int64_t active = 0;
    std::int64_t available = 0;
    /// The active ones, and those that are still stopping.
    std::int64_t unfinished = 0;
};

/// The order in which the ReplicaSets of one Deployment, or one workload on its own, give up pods: first those without
/// a node, then those not ready, the cheapest, the most crowded and the newest.
class DeletionOrder {
public:
    /// Only the ReplicaSets of a Deployment look at how many of their pods share a node.
    DeletionOrder(const Cluster& cluster, bool countsCrowds) : m_cluster(cluster), m_countsCrowds(countsCrowds) {}

    /// The pod is new, or has changed.
    void note(PodIndex pod, const ObjectRef& owner) { m_changed.emplace_back(pod, keyOf(owner)); }
    /// The first `count` active pods of that owner, as they rank before any of them goes.
    std::vector<PodIndex> first(const ObjectRef& owner, std::size_t count);

private:
    using Rank = std::tuple<std::uint64_t, int, std::int64_t, std::int64_t, Timestamp::rep, std::int32_t,
                            Timestamp::rep, PodIndex>;
    struct Entry {
        std::uint64_t owner = 0;
        NodeIndex node = noNode;
        Rank rank;
    };

    static std::uint64_t keyOf(const ObjectRef& owner);
    void takeInChanges();
    void rank(PodIndex pod);

    const Cluster& m_cluster;
    bool m_countsCrowds;
    std::vector<std::pair<PodIndex, std::uint64_t>> m_changed;
    std::unordered_map<PodIndex, Entry> m_entries;
    std::unordered_map<NodeIndex, std::vector<PodIndex>> m_crowds;
    std::set<Rank> m_ranks;
};

/// Keeps what a sync asks about an owner's pods up to date, so that a step of a rollout need not walk them all.
class ReplicaCensus {
public:
    ReplicaCensus(const Cluster& cluster, Ownership& ownership)
        : m_cluster(cluster), m_facts(cluster.index<PodFacts>()), m_ownership(ownership) {}

    /// The pod is new, or has changed. A repeat does no harm.
    void note(PodIndex pod, const ObjectRef& owner);
    ReplicaCounts countsOf(const ObjectRef& owner);
    std::vector<PodIndex> leastValuable(const ObjectRef& owner, std::size_t count);

    /// It is ready, and has been for its workload's minReadySeconds.
    bool isAvailable(PodIndex pod) const;
    /// While it warms up, a ready pod is not yet available.
    void setWarmingUp(PodIndex pod, bool isWarmingUp);

private:
    struct Counted {
        bool active = false;
        bool available = false;
        bool unfinished = false;
    };

    void recount(PodIndex pod, ReplicaCounts& counts);

    const Cluster& m_cluster;
    const PodFacts& m_facts;
    Ownership& m_ownership;
    /// By PodIndex.
    std::vector<Counted> m_counted;
    std::unordered_set<PodIndex> m_warmingUp;
    /// Both are filled on first use.
    ObjectRefMap<ReplicaCounts> m_counts;
    ObjectRefMap<DeletionOrder> m_orders;
};

} // namespace schedlab
