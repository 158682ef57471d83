#pragma once

#include "views/cluster/map_layout.h"

#include <QFontMetrics>

class QPainter;

namespace schedlab {

/// Draws the parts of the node map, and knows where on a card each pod is.
class NodePainter {
public:
    /// A tile's colour shows `measure`, or else whichever is fullest.
    NodePainter(const ClusterState& state, std::optional<Measure> measure, std::optional<ObjectRef> selectedPod);

    void paintHeading(QPainter& painter, const QRect& rect, const NodeGroup& group, const QString& title) const;
    void paintNode(QPainter& painter, const QRect& rect, int node, MapDetail detail) const;

    struct Chip {
        QRect rect;
        QString text;
        /// A position in ClusterState::pods; negative for the chip that counts those left out.
        int pod = -1;
    };
    std::vector<Chip> chipsOf(const QRect& card, int node) const;
    /// Everything about the node, as plain text.
    QString describe(int node) const;

private:
    void paintCard(QPainter& painter, const QRect& rect, int node) const;
    void paintChips(QPainter& painter, const QRect& rect, int node) const;
    void paintBars(QPainter& painter, const QRect& rect, const ClusterEntry& entry) const;
    void paintTile(QPainter& painter, const QRect& rect, const ClusterEntry& entry) const;

    const ClusterState& m_state;
    std::optional<Measure> m_measure;
    std::optional<ObjectRef> m_selectedPod;
    QFont m_bold;
    QFont m_small;
    QFontMetrics m_smallMetrics;
};

/// "CPU", "Memory".
QString measureName(Measure measure);

} // namespace schedlab
