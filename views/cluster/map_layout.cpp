#include "views/cluster/map_layout.h"

#include "views/theme/theme.h"

#include <unordered_map>

namespace schedlab {
namespace {

constexpr int mapMargin = 8;
constexpr int largestTile = 22;
constexpr int smallestTile = 6;

int headingHeight() {
    return theme::scaled(26);
}

} // namespace

Symbol byPool() {
    static const Symbol key("node pool");
    return key;
}

std::vector<NodeGroup> groupNodes(const ClusterState& state, const std::vector<int>& nodes, Symbol key) {
    std::unordered_map<std::string, NodeGroup> byTitle;
    for (const int node : nodes) {
        const ClusterEntry& entry = state.nodes[node];
        if (!entry.exists)
            continue;
        const Symbol* value = key == byPool() ? &entry.pool : entry.object->meta.labels.find(key);
        const std::string title = !value ? "" : value->empty() ? key.str() : value->str();
        NodeGroup& group = byTitle.try_emplace(title, NodeGroup{title}).first->second;
        group.nodes.push_back(node);
        group.mostPods = std::max(group.mostPods, entry.usage.of(Measure::Pods).used);
        group.usage.add(entry.usage);
    }
    std::vector<NodeGroup> groups;
    groups.reserve(byTitle.size());
    for (auto& [title, group] : byTitle)
        groups.push_back(std::move(group));
    std::ranges::sort(groups, [](const NodeGroup& left, const NodeGroup& right) {
        return left.title.empty() != right.title.empty() ? right.title.empty() : naturalLess(left.title, right.title);
    });
    return groups;
}

MapDetail detailFor(std::size_t nodeCount) {
    return nodeCount <= 30 ? MapDetail::Cards : nodeCount <= 200 ? MapDetail::Bars : MapDetail::Tiles;
}

MapLayout::MapLayout(std::vector<NodeGroup> groups, MapDetail detail, QSize view)
    : m_groups(std::move(groups)),
      m_detail(detail),
      m_gap(detail == MapDetail::Tiles ? 1 : 6),
      m_width(view.width() - 2 * mapMargin) {
    if (detail != MapDetail::Tiles) {
        const bool isCrowded = std::ranges::any_of(m_groups, [](const NodeGroup& group) { return group.mostPods > 2; });
        arrange(detail == MapDetail::Cards ? QSize(172, isCrowded ? 126 : 108) : QSize(104, 48));
        return;
    }
    for (int tile = largestTile; tile >= smallestTile && (m_tops.empty() || height() > view.height()); --tile)
        arrange({tile, tile});
}

void MapLayout::arrange(QSize least) {
    m_pitch = {theme::scaled(least.width()), theme::scaled(least.height())};
    m_columns = std::max(1, (m_width + m_gap) / m_pitch.width());
    if (m_detail != MapDetail::Tiles)
        m_pitch.setWidth(std::max(m_gap + 1, (m_width + m_gap) / m_columns));
    m_tops = {0};
    for (const NodeGroup& group : m_groups) {
        const int rows = (static_cast<int>(group.nodes.size()) + m_columns - 1) / m_columns;
        m_tops.push_back(m_tops.back() + headingHeight() + rows * m_pitch.height() + 2);
    }
}

QRect MapLayout::headingRect(int group) const {
    return {mapMargin, m_tops[group], m_width, headingHeight()};
}

QRect MapLayout::rectOf(Cell cell) const {
    return {QPoint(mapMargin + cell.index % m_columns * m_pitch.width(),
                   m_tops[cell.group] + headingHeight() + cell.index / m_columns * m_pitch.height()),
            m_pitch - QSize(m_gap, m_gap)};
}

std::optional<MapLayout::Cell> MapLayout::cellOf(int node) const {
    for (int group = 0; group < std::ssize(m_groups); ++group)
        if (const auto& nodes = m_groups[group].nodes; std::ranges::binary_search(nodes, node))
            return Cell{group, static_cast<int>(std::ranges::lower_bound(nodes, node) - nodes.begin())};
    return std::nullopt;
}

std::vector<MapLayout::Cell> MapLayout::cellsBetween(int top, int bottom) const {
    std::vector<Cell> cells;
    for (int group = 0; group < std::ssize(m_groups) && m_tops[group] <= bottom; ++group) {
        const int gridTop = m_tops[group] + headingHeight();
        const int first = std::max(0, top - gridTop) / m_pitch.height() * m_columns;
        const int end = bottom < gridTop ? 0 : ((bottom - gridTop) / m_pitch.height() + 1) * m_columns;
        for (int index = first; index < std::min<int>(end, std::ssize(m_groups[group].nodes)); ++index)
            cells.push_back({group, index});
    }
    return cells;
}

MapLayout::Cell MapLayout::neighbour(Cell cell, int step) const {
    const auto lastOf = [this](int group) { return static_cast<int>(m_groups[group].nodes.size()) - 1; };
    const int index = cell.index + step;
    if (index < 0)
        return cell.group == 0 ? cell : Cell{cell.group - 1, lastOf(cell.group - 1)};
    if (index / m_columns <= lastOf(cell.group) / m_columns && cell.index < lastOf(cell.group))
        return {cell.group, std::min(index, lastOf(cell.group))};
    if (step < 0)
        return {cell.group, index};
    return cell.group + 1 < std::ssize(m_groups) ? Cell{cell.group + 1, 0} : cell;
}

} // namespace schedlab
