#pragma once

#include "views/overview/pool_layout.h"

#include <QAbstractScrollArea>

namespace schedlab {

class Survey;
class Workspace;

/// Pools by zones, with the selected workload's pods and a verdict for each pool.
class PoolMap final : public QAbstractScrollArea {
    Q_OBJECT
public:
    PoolMap(Workspace& workspace, Survey& survey);

    /// Null while it shows none.
    const EstatePtr& estate() const { return m_estate; }
    const PoolLayout& poolLayout() const { return m_layout; }
    /// Where a rectangle of the layout is in the viewport.
    QRect inViewport(const QRect& rect) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void layOut();
    void reveal(const QRect& rect);
    void revealWorkload();
    void paintZones(QPainter& painter) const;
    void paintPool(QPainter& painter, std::size_t pool) const;
    QString placeholder() const;
    QString toolTipAt(QPoint point) const;
    /// These give -1 for none.
    int nodeAt(QPoint point) const;
    int poolAt(QPoint point) const;
    int neighbourOf(int node, QPoint direction) const;

    Workspace& m_workspace;
    Survey& m_survey;
    /// The one that m_layout is of.
    EstatePtr m_estate;
    PoolLayout m_layout;
};

} // namespace schedlab
