#pragma once

#include "views/overview/pool_layout.h"

class QPainter;

namespace schedlab {

struct TileState {
    /// Of the selected workload.
    int pods = 0;
    bool isSelected = false;
    /// The workload is not meant for this pool.
    bool isAside = false;
};

/// `verdict` may be null.
void paintPoolCard(QPainter& painter, const PoolLayout::Card& card, const PoolRow& pool, const PoolStanding* verdict,
                   bool isSelected);
void paintNodeTile(QPainter& painter, const QRect& rect, const NodeTile& node, const TileState& state);
/// For a cluster too large for tiles: a square whose shade is the node's fullest resource.
void paintNodeSquare(QPainter& painter, const QRect& rect, const NodeTile& node, const TileState& state);

/// The pool's verdict with a mark before it, so that its colour is not the only sign.
QString verdictText(const PoolStanding& verdict);
/// The node's label, or as much of it as fits.
QString nameOnTile(const QRect& rect, const NodeTile& node);

} // namespace schedlab
