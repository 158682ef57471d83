#pragma once

#include "core/scheduler/filtering.h"

namespace schedlab {

/// What the plugins that go by one node alone said of each node to a series of replicas. It holds for the next replica
/// unless the node or its pods have changed, so a cycle mostly asks these plugins about one node.
class ReplicaMemory final : public ClusterIndex {
public:
    explicit ReplicaMemory(const Cluster& cluster) : m_cluster(cluster) {}

    /// Call after PreFilter. Lets the cycle use the memory if its pod is like an earlier one.
    static void offerTo(CycleState& state, const Framework& framework, std::span<const Status> preFilterStatuses);
    /// Null unless the cycle uses it.
    static ReplicaMemory* of(const CycleState& state);
    static bool keepsScoresOf(Symbol plugin);

    /// Runs the filters on those of the nodes where their result is not known. Then resultOn() has it for all of them.
    void filter(const FilterChain& filters, const CycleState& state, std::span<const NodeIndex> nodes);
    const FilterResult& resultOn(NodeIndex node) const { return m_entries[static_cast<std::size_t>(node)].result; }

    /// Valid until the next call to this or to filter().
    NodeList unscored(NodeList nodes);
    /// Takes the weighted sums of the scores that it keeps.
    void keepScores(NodeList nodes, std::span<const std::int64_t> sums);
    void addScores(NodeList nodes, std::span<std::int64_t> totals) const;

    void podChanged(const PodRecord& before, const PodRecord& after) override;
    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override;

private:
    /// All that the remembered plugins go by, besides the node.
    struct Asker {
        const Framework* framework = nullptr;
        PodInfoPtr pod;
        /// How many filters, from the first, either go by one node alone or are skipped.
        int localFilters = 0;
        bool hasAntiAffinityFilter = false;

        bool isLike(const Asker& other) const;
    };
    /// Each part is known if its series is the current one.
    struct Entry {
        std::uint32_t filteredIn = 0;
        std::uint32_t scoredIn = 0;
        FilterResult result;
        std::int64_t score = 0;
    };

    static Asker askerOf(const CycleState& state, const Framework& framework,
                         std::span<const Status> preFilterStatuses);
    bool remembersAllFilters() const { return m_asker.localFilters == std::ssize(m_asker.framework->filter); }
    /// The node must be the cluster's own. Its address tells its index, and reading that would be a cache miss.
    std::size_t slotOf(const NodeInfo* node) const { return static_cast<std::size_t>(node - &m_cluster.node(0)); }
    void forget(NodeIndex node);

    const Cluster& m_cluster;
    Asker m_asker;
    /// The last one that was unlike m_asker. A second like it begins a new series.
    Asker m_stranger;
    std::uint32_t m_series = 0;
    /// By NodeIndex.
    std::vector<Entry> m_entries;
    /// As members, these keep their memory. An undecided node is known to pass the local filters, and has others ahead.
    std::vector<const NodeInfo*> m_unknown;
    std::vector<const NodeInfo*> m_undecided;
};

} // namespace schedlab
