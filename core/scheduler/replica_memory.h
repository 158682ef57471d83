#pragma once

#include "core/scheduler/filtering.h"

#include <deque>

namespace schedlab {

/// What the filters that go by one node alone said of each node to each of the latest sorts of pod. It holds for a
/// replica, or a retry, unless the node or its pods have changed, so such a cycle asks these filters about few nodes.
class ReplicaMemory final : public ClusterIndex {
public:
    /// All that the remembered filters go by, besides the node.
    struct Asker {
        const Framework* framework = nullptr;
        PodInfoPtr pod;
        /// How many filters, from the first, either go by one node alone or are skipped.
        int localFilters = 0;
        bool hasAntiAffinityFilter = false;

        bool isLike(const Asker& other) const;
    };
    /// What is known for the pods that ask alike.
    struct Series {
        struct Entry {
            /// It holds if neither the series nor the node is newer.
            std::uint32_t time = 0;
            FilterResult result;
        };

        Asker asker;
        /// No two have the same.
        std::uint32_t began = 0;
        /// How many nodes its latest cycle looked at.
        std::size_t nodesSeen = 0;
        /// By NodeIndex.
        std::vector<Entry> entries;

        bool knowsSomeOf(const FilterChain& filters) const { return filters.startsBefore(asker.localFilters); }
        bool knowsAllFilters() const { return asker.localFilters == std::ssize(asker.framework->filter); }
    };
    struct Recall {
        /// Null for a pod that has no series.
        Series* series = nullptr;
        /// Whether the cycle is likely to come to nodes that are known.
        bool isWorthUsing = false;
    };

    explicit ReplicaMemory(const Cluster& cluster) : m_cluster(cluster) {}

    /// Call after PreFilter, in a cycle without extenders. It is good until the next call.
    Recall recall(const CycleState& state, const Framework& framework, std::span<const Status> preFilterStatuses);
    /// As FilterChain::runAll, but runs the filters only where their result is not known.
    std::vector<FilterResult> filter(Series& series, const FilterChain& filters, const CycleState& state,
                                     NodeList nodes);

    void podChanged(const PodRecord& before, const PodRecord& after) override;
    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override;

private:
    void forget(NodeIndex node);

    const Cluster& m_cluster;
    /// Goes on with each change to a node, and with each new series.
    std::uint32_t m_time = 0;
    /// By NodeIndex.
    std::vector<std::uint32_t> m_changedAt;
    std::deque<Series> m_series;
    /// For each series, a number that those of like askers share. Looking through these alone is quick.
    std::vector<std::int64_t> m_keys;
    std::size_t m_latest = 0;
    /// Once there are enough, each new series takes the place of another in turn.
    std::size_t m_replaced = 0;
};

} // namespace schedlab
