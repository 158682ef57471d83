#pragma once

#include "core/config/plugin_args.h"

#include <QWidget>

namespace schedlab {

/// The RequestedToCapacityRatio curve, with points to drag. It never makes a shape that the scheduler refuses.
class CurveEditor final : public QWidget {
    Q_OBJECT
public:
    using Shape = std::vector<config::ShapePoint>;

    CurveEditor();

    void setShape(const Shape& shape);
    QPointF pixelOf(config::ShapePoint point) const;

signals:
    /// Once for each drag, key or double click.
    void edited(const schedlab::CurveEditor::Shape& shape);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF plotArea() const;
    config::ShapePoint pointAt(QPointF pixel) const;
    std::optional<std::size_t> handleAt(QPointF pixel) const;
    void moveCurrent(config::ShapePoint to);
    void removeCurrent();
    void addAfterCurrent();
    void commit();
    void paintAxes(QPainter& painter) const;

    Shape m_shape;
    Shape m_committed;
    std::size_t m_current = 0;
    bool m_isDragging = false;
};

} // namespace schedlab
