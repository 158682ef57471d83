// What the tables of the Cluster tab show, and how they are searched and sorted. Safe on any thread.
#pragma once

#include "views/cluster/cluster_state.h"

#include <functional>

namespace schedlab {

struct TableColumn {
    const char* title;
    /// In pixels at the normal text size.
    int width;
    std::function<std::string(const ClusterEntry&)> text;
    /// Sorts in place of the text, if set.
    std::function<double(const ClusterEntry&)> number;
};

const std::vector<TableColumn>& columnsOf(ClusterTable table);

struct TableQuery {
    ClusterTable table = ClusterTable::Nodes;
    /// Each word must occur, in any case, in a column or in a label written as `key=value`. The word
    /// `node=NAME` finds the pods on exactly that node, and `pool=NAME` the nodes of that pool.
    std::string search;
    /// Negative: as the cluster has them.
    int sortColumn = -1;
    bool descending = false;
};

/// Positions in entriesOf().
std::vector<int> selectRows(const ClusterState& state, const TableQuery& query);

} // namespace schedlab
