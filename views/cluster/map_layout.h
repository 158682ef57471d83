#pragma once

#include "views/cluster/cluster_state.h"

#include <QRect>

namespace schedlab {

/// How much the map shows of each node: everything, a name with bars, or a coloured square.
enum class MapDetail { Cards, Bars, Tiles };

struct NodeGroup {
    /// Empty for the nodes without the label.
    std::string title;
    /// Positions in ClusterState::nodes.
    std::vector<int> nodes;
    Occupancies usage{};
    /// On one of its nodes.
    std::int64_t mostPods = 0;
};

/// A key for groupNodes() that no label can have.
Symbol byPool();
/// By the value of a label, in order, with the nodes that lack it last. An empty key gives one group.
std::vector<NodeGroup> groupNodes(const ClusterState& state, const std::vector<int>& nodes, Symbol key);
MapDetail detailFor(std::size_t nodeCount);

/// Where the groups and their nodes lie on the map: each group is a heading over a grid.
class MapLayout {
public:
    MapLayout() = default;
    /// Tiles are as large as lets all of them show at once, within limits.
    MapLayout(std::vector<NodeGroup> groups, MapDetail detail, QSize view);

    const std::vector<NodeGroup>& groups() const { return m_groups; }
    MapDetail detail() const { return m_detail; }
    int height() const { return m_tops.empty() ? 0 : m_tops.back(); }
    int columns() const { return m_columns; }
    QRect headingRect(int group) const;

    struct Cell {
        int group = 0;
        int index = 0;
    };
    int nodeIn(Cell cell) const { return m_groups[cell.group].nodes[cell.index]; }
    QRect rectOf(Cell cell) const;
    std::optional<Cell> cellOf(int node) const;
    /// Those in the rows that reach between the two heights.
    std::vector<Cell> cellsBetween(int top, int bottom) const;
    /// So many cells further on, or else the first or last of the next group that way.
    Cell neighbour(Cell cell, int step) const;

private:
    void arrange(QSize least);

    std::vector<NodeGroup> m_groups;
    MapDetail m_detail = MapDetail::Cards;
    /// Of each group, and then the end.
    std::vector<int> m_tops;
    QSize m_pitch;
    int m_gap = 0;
    int m_columns = 1;
    int m_width = 0;
};

} // namespace schedlab
