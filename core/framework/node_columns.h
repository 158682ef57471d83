#pragma once

#include "core/framework/plugin.h"

#include <array>
#include <limits>
#include <list>

namespace schedlab {

/// What the nodes have and use of each resource, in columns that follow the order of the search, for loops with vector
/// instructions. The numbers are doubles, which those can divide, and small enough that percentages come out exact.
class NodeColumns final : public ClusterIndex {
public:
    struct Amounts {
        Symbol resource;
        std::vector<double> allocatable;
        std::vector<double> requested;
        /// 100 over what is allocatable.
        std::vector<double> percentPerUnit;
        /// With the scoring defaults.
        std::vector<double> nonZeroRequested;
        /// No node has less free.
        double leastFree = std::numeric_limits<double>::max();
        /// False once some node's amount was too large, or negative.
        bool areExact = true;
        /// False once some node had none.
        bool isOnAllNodes = true;
    };

    explicit NodeColumns(const Cluster& cluster) : m_cluster(cluster) {}

    /// Good until the cluster changes.
    static NodeColumns& of(const Cluster& cluster);
    static constexpr bool isExact(std::int64_t amount) { return amount >= 0 && amount < std::int64_t{1} << 43U; }

    /// In the order of Cluster::nodeOrder(), as are all columns.
    NodeList nodes() const { return m_nodes; }
    /// The node must be the cluster's own. Its address tells its index, and reading that would be a cache miss.
    std::uint32_t positionOf(const NodeInfo* node) const {
        return m_positions[static_cast<std::size_t>(node - m_firstSlot)];
    }
    const Amounts& amountsOf(Symbol resource);
    /// Whether some node has a PreferNoSchedule taint.
    bool hasSoftTaints() const { return m_softlyTainted > 0; }

    /// Those of `count` nodes, by their offset from `first`, that are not plain or may lack the room. A plain node has
    /// a free pod slot, and no taint, cordon or nominated pod.
    std::vector<std::uint32_t> inDoubt(const Resources& room, std::size_t first, std::size_t count);

    void podChanged(const PodRecord& before, const PodRecord& after) override;
    void objectChanged(const ObjectPtr& before, const ObjectPtr& after) override;

private:
    bool isStale() const;
    void rebuild();
    void update(NodeIndex node);
    void fillIn(Amounts& amounts, std::size_t position) const;

    const Cluster& m_cluster;
    bool m_hasNewOrder = true;
    const NodeInfo* m_firstSlot = nullptr;
    std::vector<const NodeInfo*> m_nodes;
    /// By NodeIndex.
    std::vector<std::uint32_t> m_positions;
    std::vector<std::uint8_t> m_isPlain;
    /// For the resources that were asked about.
    std::list<Amounts> m_amounts;
    std::int32_t m_softlyTainted = 0;
};

/// The columns of the nodes that a cycle scores. It is in the state of a cycle that nobody inspects.
class ScoredColumns {
public:
    template <typename T>
    struct Column {
        /// One for each node.
        const T* data = nullptr;
        /// Null when they lie side by side in the column of all nodes, as mostly.
        std::shared_ptr<const T[]> copy;
    };
    struct Use {
        Column<double> requested;
        Column<double> allocatable;
    };
    struct Shares {
        Column<double> nonZeroRequested;
        Column<double> percentPerUnit;
    };

    /// The nodes are in the order of the search.
    ScoredColumns(const Cluster& cluster, NodeList nodes);

    const Cluster& cluster() const { return *m_cluster; }
    const NodeColumns& all() const { return *m_columns; }
    Column<NodeIndex> indexes() const;
    /// Both give none when an amount is not exact, or a node has none of the resource.
    std::optional<Use> useOf(Symbol resource) const;
    std::optional<Shares> sharesOf(Symbol resource) const;

private:
    struct Stretch {
        std::uint32_t first;
        std::uint32_t size;
    };

    template <typename T>
    Column<T> pick(const T* column) const;
    const NodeColumns::Amounts* usableAmounts(Symbol resource) const;

    const Cluster* m_cluster;
    NodeColumns* m_columns;
    std::size_t m_size;
    /// The first nodes, and then the positions of those that lie too scattered for stretches.
    std::array<Stretch, 8> m_stretches;
    std::size_t m_stretchCount = 0;
    std::vector<std::uint32_t> m_scattered;
};

} // namespace schedlab
