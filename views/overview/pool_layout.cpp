#include "views/overview/pool_layout.h"

#include "views/theme/theme.h"

#include <QFontMetrics>

namespace schedlab {
namespace {

constexpr std::size_t mostNodesAlwaysNamed = 120;

struct TileShape {
    QSize size;
    bool hasNames = true;
};

/// Largest first.
std::vector<TileShape> tileShapes(const Estate& estate, int columnWidth) {
    const QFontMetrics metrics(theme::font(0.84));
    QString longest;
    for (const NodeTile& node : estate.nodes)
        longest = node.label.size() > longest.size() ? node.label : longest;
    const int narrowest = std::clamp(metrics.horizontalAdvance(longest) + 12, theme::scaled(52), theme::scaled(170));
    const int gap = theme::scaled(4);
    std::vector<TileShape> shapes;
    for (int across = 1; across == 1 || columnWidth / across - gap >= narrowest; ++across) {
        const int width = std::min(columnWidth / across - gap, theme::scaled(210));
        for (const int height : {240, 180, 130})
            if (estate.nodes.size() <= Estate::mostNodesWithWorkloads && width >= theme::scaled(128))
                shapes.push_back({{width, theme::scaled(height)}});
        for (const int height : {96, 80, 64, 52, 44, 38})
            if (theme::scaled(height) <= width * 3 / 4 || height == 38)
                shapes.push_back({{width, theme::scaled(height)}});
    }
    // Of equally tall tiles, the widest come first.
    std::ranges::stable_sort(shapes, std::greater(), [](const TileShape& shape) { return shape.size.height(); });
    for (int side = 24; estate.nodes.size() > mostNodesAlwaysNamed && side >= 4; side -= side > 12 ? 2 : 1)
        shapes.push_back({{theme::scaled(side), theme::scaled(side)}, false});
    return shapes;
}

void placeCards(PoolLayout& layout, const Estate& estate, const TileShape& shape, int width, int extraPerCard) {
    const int padding = theme::scaled(7);
    const int gap = shape.hasNames ? theme::scaled(4) : 1 + shape.size.width() / 10;
    const QSize step = shape.size + QSize(gap, gap);
    const int left = layout.columns.front().first;
    layout.hasNames = shape.hasNames;
    layout.cards.clear();
    layout.tiles.resize(estate.nodes.size());
    int top = 0;
    for (const PoolRow& pool : estate.pools) {
        const int first = top + padding + extraPerCard / 2;
        int bottom = first;
        for (std::size_t zone = 0; zone < pool.nodesByZone.size(); ++zone) {
            const auto [x, columnWidth] = layout.columns[zone];
            const int across = std::max(1, columnWidth / step.width());
            for (int place = 0; const int node : pool.nodesByZone[zone]) {
                layout.tiles[node] = {{x + place % across * step.width(), first + place / across * step.height()},
                                      shape.size};
                bottom = std::max(bottom, layout.tiles[node].bottom() + 1);
                ++place;
            }
        }
        const int summaryHeight = theme::scaled(pool.load.gpus.total > 0 ? 75 : 61);
        const int verdictHeight = theme::scaled(22);
        const int end = std::max(bottom + verdictHeight + 2, first + summaryHeight + padding) + extraPerCard / 2;
        layout.cards.push_back(
            {{0, top, width, end - top},
             {padding + 3, first, left - 2 * padding - 6, summaryHeight},
             {left, end - verdictHeight - 2 - extraPerCard / 2, width - left - padding, verdictHeight}});
        top = end + theme::scaled(6);
    }
    layout.height = top - theme::scaled(6);
}

} // namespace

PoolLayout PoolLayout::within(const Estate& estate, QSize room) {
    PoolLayout layout;
    if (estate.pools.empty())
        return layout;
    const int left = std::clamp(room.width() / 6, theme::scaled(142), theme::scaled(210));
    const int zones = std::max(1, static_cast<int>(estate.zones.size()));
    const int columnWidth = std::max((room.width() - left) / zones, theme::scaled(40));
    for (int zone = 0; zone < zones; ++zone)
        layout.columns.emplace_back(left + zone * columnWidth, columnWidth - theme::scaled(6));
    TileShape chosen;
    for (const TileShape& shape : tileShapes(estate, layout.columns.front().second)) {
        placeCards(layout, estate, chosen = shape, room.width(), 0);
        if (layout.height <= room.height())
            break;
    }
    const int spare = (room.height() - layout.height) / static_cast<int>(estate.pools.size());
    if (spare > 1)
        placeCards(layout, estate, chosen, room.width(), std::min(spare, theme::scaled(28)));
    return layout;
}

} // namespace schedlab
