#pragma once

#include "views/overview/estate.h"

#include <QRect>

namespace schedlab {

/// Where the parts of the pool map go: a card for each pool, a column for each zone, and a tile for each node.
struct PoolLayout {
    struct Card {
        QRect frame;
        /// The pool's name and totals.
        QRect summary;
        QRect verdict;
    };

    /// The left edge and the width of each zone's column.
    std::vector<std::pair<int, int>> columns;
    /// By position in the Estate.
    std::vector<Card> cards;
    std::vector<QRect> tiles;
    /// Otherwise each node is a small square.
    bool hasNames = true;
    int height = 0;

    /// With the largest tiles that fit. The nodes of a cluster that one can read through keep their names, even if
    /// the map then has to scroll.
    static PoolLayout within(const Estate& estate, QSize room);
};

} // namespace schedlab
