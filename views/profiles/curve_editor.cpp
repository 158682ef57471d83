#include "views/profiles/curve_editor.h"

#include "views/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace schedlab {

CurveEditor::CurveEditor() {
    setAccessibleName(tr("Score by utilization"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    theme::onChange(this, [this] { setFixedHeight(theme::scaled(190)); });
}

void CurveEditor::setShape(const Shape& shape) {
    if (shape == m_committed && m_isDragging)
        return;
    m_shape = m_committed = shape;
    m_isDragging = false;
    m_current = std::min(m_current, std::max<std::size_t>(shape.size(), 1) - 1);
    update();
}

QRectF CurveEditor::plotArea() const {
    return QRectF(rect()).adjusted(theme::scaled(26), theme::scaled(22), -theme::scaled(20), -theme::scaled(22));
}

QPointF CurveEditor::pixelOf(config::ShapePoint point) const {
    const QRectF area = plotArea();
    return {area.left() + area.width() * point.utilization / 100, area.bottom() - area.height() * point.score / 10};
}

config::ShapePoint CurveEditor::pointAt(QPointF pixel) const {
    const QRectF area = plotArea();
    return {std::clamp(qRound((pixel.x() - area.left()) / area.width() * 100), 0, 100),
            std::clamp(qRound((area.bottom() - pixel.y()) / area.height() * 10), 0, 10)};
}

std::optional<std::size_t> CurveEditor::handleAt(QPointF pixel) const {
    const auto distance = [&](config::ShapePoint point) { return QLineF(pixelOf(point), pixel).length(); };
    const auto nearest = std::ranges::min_element(m_shape, {}, distance);
    if (nearest == m_shape.end() || distance(*nearest) > theme::scaled(12))
        return std::nullopt;
    return nearest - m_shape.begin();
}

void CurveEditor::moveCurrent(config::ShapePoint to) {
    const int lowest = m_current == 0 ? 0 : m_shape[m_current - 1].utilization + 1;
    const int highest = m_current + 1 == m_shape.size() ? 100 : m_shape[m_current + 1].utilization - 1;
    m_shape[m_current] = {std::max(lowest, std::min(to.utilization, highest)), std::clamp(to.score, 0, 10)};
    update();
}

void CurveEditor::removeCurrent() {
    if (m_shape.size() > 1)
        m_shape.erase(m_shape.begin() + m_current);
    m_current = std::min(m_current, m_shape.size() - 1);
}

void CurveEditor::addAfterCurrent() {
    const config::ShapePoint from = m_shape[m_current];
    const config::ShapePoint to =
        m_current + 1 < m_shape.size() ? m_shape[m_current + 1] : config::ShapePoint{101, from.score};
    if (to.utilization - from.utilization > 1)
        m_shape.insert(m_shape.begin() + ++m_current,
                       {(from.utilization + to.utilization) / 2, (from.score + to.score) / 2});
}

void CurveEditor::commit() {
    update();
    if (m_shape != m_committed)
        emit edited(Shape(m_shape));
}

void CurveEditor::mousePressEvent(QMouseEvent* event) {
    if (const auto handle = handleAt(event->position()); handle && event->button() == Qt::LeftButton) {
        m_current = *handle;
        m_isDragging = true;
        update();
    }
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event) {
    if (m_isDragging)
        moveCurrent(pointAt(event->position()));
    setCursor(m_isDragging ? Qt::ClosedHandCursor : handleAt(event->position()) ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void CurveEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_isDragging, false))
        commit();
}

void CurveEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto handle = handleAt(event->position())) {
        m_current = *handle;
        removeCurrent();
    } else {
        const config::ShapePoint added = pointAt(event->position());
        const auto place = std::ranges::lower_bound(m_shape, added.utilization, {}, &config::ShapePoint::utilization);
        m_current = place - m_shape.begin();
        if (place != m_shape.end() && place->utilization == added.utilization)
            *place = added;
        else
            m_shape.insert(place, added);
    }
    commit();
}

bool CurveEditor::event(QEvent* event) {
    // The window has shortcuts of its own on these keys.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if ((key->key() >= Qt::Key_Left && key->key() <= Qt::Key_Down) || key->key() == Qt::Key_Space ||
            key->key() == Qt::Key_Delete) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void CurveEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int across = (key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0);
    const int up = (key == Qt::Key_Up ? 1 : 0) - (key == Qt::Key_Down ? 1 : 0);
    if (m_shape.empty())
        return;
    if (across != 0 || up != 0)
        moveCurrent({m_shape[m_current].utilization + across, m_shape[m_current].score + up});
    else if (key == Qt::Key_Space)
        m_current = (m_current + 1) % m_shape.size();
    else if (key == Qt::Key_Delete)
        removeCurrent();
    else if (key == Qt::Key_Insert || key == Qt::Key_Plus)
        addAfterCurrent();
    else
        QWidget::keyPressEvent(event);
    commit();
}

void CurveEditor::paintAxes(QPainter& painter) const {
    const QSizeF label(theme::scaled(44), theme::scaled(16));
    for (int step = 0; step <= 10; step += 2) {
        const QPointF left = pixelOf({0, step});
        const QPointF bottom = pixelOf({10 * step, 0});
        painter.setPen(theme::colors().border);
        painter.drawLine(left, pixelOf({100, step}));
        painter.drawLine(bottom, pixelOf({10 * step, 10}));
        painter.setPen(theme::colors().mutedText);
        painter.drawText(QRectF(left - QPointF(label.width() + 8, label.height() / 2), label),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(step));
        painter.drawText(QRectF(bottom + QPointF(-label.width() / 2, 6), label), Qt::AlignCenter,
                         QString("%1%").arg(10 * step));
    }
}

void CurveEditor::paintEvent(QPaintEvent* /*event*/) {
    const theme::Colors& colors = theme::colors();
    QPainter painter(this);
    painter.setFont(theme::font(0.85));
    paintAxes(painter);
    if (m_shape.empty())
        return;
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignHCenter,
                     tr("A node that would be %1% full scores %2")
                         .arg(m_shape[m_current].utilization)
                         .arg(m_shape[m_current].score));

    // Beyond its first and last points, the curve is level.
    QPolygonF line{pixelOf({0, m_shape.front().score})};
    for (const config::ShapePoint point : m_shape)
        line << pixelOf(point);
    line << pixelOf({100, m_shape.back().score});
    const QColor ink = isEnabled() ? colors.accent : colors.faintText;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(ink.red(), ink.green(), ink.blue(), 36));
    painter.drawPolygon(QPolygonF(line) << pixelOf({100, 0}) << pixelOf({0, 0}));
    painter.setPen(QPen(ink, 2));
    painter.drawPolyline(line);
    for (std::size_t index = 0; index < m_shape.size(); ++index) {
        const double radius = theme::scaled(index == m_current && hasFocus() ? 7 : 5);
        painter.setBrush(index == m_current ? ink : colors.panel);
        painter.drawEllipse(pixelOf(m_shape[index]), radius, radius);
    }
}

} // namespace schedlab
