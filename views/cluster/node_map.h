#pragma once

#include "views/cluster/node_painter.h"

#include <QAbstractScrollArea>

namespace schedlab {

/// The nodes in groups, with their load, taints and pods. Paints only what is in view.
class NodeMap final : public QAbstractScrollArea {
    Q_OBJECT
public:
    NodeMap();

    struct Options {
        /// The label that makes the groups; may be empty.
        Symbol groupKey;
        /// None: as suits the number of nodes.
        std::optional<MapDetail> detail;
        std::optional<Measure> measure;
    };
    /// `nodes` are the positions of those to show, ascending. With none, the placeholder shows.
    void showNodes(ClusterStatePtr state, std::vector<int> nodes, const Options& options, const QString& placeholder);
    MapDetail detail() const { return m_layout.detail(); }
    /// Scrolls to a node that was not marked before.
    void mark(Symbol node, const std::optional<ObjectRef>& pod);
    /// Where a node or a pod is in the viewport; empty if the map does not show it.
    QRect rectOf(const ObjectRef& object) const;

signals:
    void picked(const schedlab::ObjectRef& object);
    /// A click on the count of the pods that a card has no room for.
    void podsRequested(schedlab::Symbol node);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Hit {
        int node = 0;
        std::optional<NodePainter::Chip> chip;
    };

    void arrange();
    void revealMarked();
    NodePainter nodePainter() const { return {*m_state, m_options.measure, m_pod}; }
    std::optional<MapLayout::Cell> cellOf(Symbol node) const;
    std::optional<Hit> hitAt(QPoint point) const;
    int scrolled() const;

    ClusterStatePtr m_state;
    std::vector<int> m_nodes;
    Options m_options;
    MapLayout m_layout;
    QString m_placeholder;
    Symbol m_node;
    std::optional<ObjectRef> m_pod;
    bool m_revealsMarked = false;
};

} // namespace schedlab
