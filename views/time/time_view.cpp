#include "views/time/time_view.h"

#include "core/questions/history/moment.h"
#include "core/questions/history/time_words.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/entry_list.h"
#include "views/workspace/workspace.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace schedlab {
namespace {

/// The horizontal scroll bar counts in this many parts of the run.
constexpr int partsOfARun = 1'000'000'000;

QString lifeText(const Run& run, const PodLife& life) {
    QString text =
        TimeView::tr("%1 arrives at %2").arg(qs(life.pod->pod->meta.key()), qs(durationText(life.createdAt)));
    if (!life.boundAt)
        return text + TimeView::tr(", and gets no node in %1").arg(countText(life.cycles.size(), "attempt"));
    text += TimeView::tr(", waits %1, and runs on %2")
                .arg(qs(durationText(*life.boundAt - life.createdAt)), qs(run.nodeName(life.node)));
    return life.endedAt ? text + TimeView::tr(" for %1").arg(qs(durationText(*life.endedAt - *life.boundAt))) : text;
}

} // namespace

TimeView::TimeView(Workspace& workspace) : m_workspace(workspace), m_series(&allTimeSeries().back()) {
    setObjectName("time");
    setAccessibleName(tr("The run over time"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    connect(&workspace.cursor(), &Cursor::moved, this, &TimeView::followCursor);
    connect(&workspace, &Workspace::selectionChanged, this, &TimeView::followSelection);
    connect(&workspace, &Workspace::hidesFutureChanged, this, [this] { zoom(0); });
    theme::onChange(this, [this] { showRange(m_axis.from, m_axis.length); });
}

void TimeView::setLanes(TimeDataPtr data, std::vector<std::size_t> lanes) {
    const bool wasWhole = !m_data || m_axis.length >= wholeLength();
    if (data != m_data)
        releaseInBackground(std::exchange(m_data, std::move(data)));
    m_lanes = std::move(lanes);
    showRange(m_axis.from, wasWhole ? wholeLength() : m_axis.length);
    followSelection();
}

void TimeView::setSeries(const TimeSeries& series) {
    m_series = &series;
    showRange(m_axis.from, m_axis.length);
}

void TimeView::setPlaceholder(const QString& text) {
    m_placeholder = text;
    viewport()->update();
}

TimeView::Bands TimeView::bands() const {
    const QRect all = viewport()->rect();
    Bands bands{.laneHeight = theme::scaled(24)};
    int top = 0;
    const auto take = [&](int height) { return QRect(0, std::exchange(top, top + height), all.width(), height); };
    for (QRect& chart : bands.charts)
        chart = take(std::clamp(all.height() / 6, theme::scaled(50), theme::scaled(130)));
    bands.events = take(m_data && !m_data->events.empty() ? bands.laneHeight : theme::scaled(6));
    bands.lanes = take(std::max(all.height() - top - 2 * bands.laneHeight, bands.laneHeight));
    bands.axis = take(bands.laneHeight);
    bands.legend = take(bands.laneHeight);
    return bands;
}

/// While the future is hidden, the axis must not tell when the run ends.
double TimeView::wholeLength() const {
    const double end = std::max(m_data ? static_cast<double>(m_data->history.end().count()) : 0, 1000.0);
    if (!m_workspace.hidesFuture())
        return end * 1.02;
    return static_cast<double>(TimeAxis{.length = end}.roundStep(1.1).count());
}

TimeHorizon TimeView::horizon() const {
    const Cursor& cursor = m_workspace.cursor();
    if (!m_workspace.hidesFuture() || m_workspace.run() != m_data->run)
        return {};
    const Position& position = cursor.position();
    if (cursor.moment() || !position)
        return {cursor.time(), cyclesUntil(*m_data->run, cursor.time())};
    return {cursor.time(), position.detail->index + (position.isAtCycleEnd() ? 1 : 0)};
}

void TimeView::showRange(double from, double length) {
    constexpr double shortest = 100;
    const double whole = wholeLength();
    length = std::clamp(length, shortest, whole);
    const int left = std::min(theme::scaled(150), viewport()->width() / 3);
    m_axis = {std::clamp(from, 0.0, whole - length), length, left,
              std::max(viewport()->width() - left - theme::scaled(12), 1)};
    m_charts.clear();
    QScrollBar* across = horizontalScrollBar();
    const TimeAxis wanted = m_axis;
    across->setPageStep(qRound(partsOfARun * length / whole));
    across->setSingleStep(across->pageStep() / 10 + 1);
    across->setRange(0, partsOfARun - across->pageStep());
    across->setValue(qRound(partsOfARun * wanted.from / whole));
    m_axis.from = wanted.from; // The bar is coarser.
    const Bands parts = bands();
    verticalScrollBar()->setPageStep(parts.lanes.height() / parts.laneHeight);
    verticalScrollBar()->setRange(0, static_cast<int>(m_lanes.size()) - verticalScrollBar()->pageStep());
    viewport()->update();
}

void TimeView::zoomAround(double factor, int x) {
    const double share = std::clamp(static_cast<double>(x - m_axis.left) / m_axis.width, 0.0, 1.0);
    const double length = std::clamp(m_axis.length / factor, 100.0, wholeLength());
    showRange(m_axis.from + share * (m_axis.length - length), length);
}

void TimeView::zoom(double factor) {
    if (factor == 0)
        showRange(0, wholeLength());
    else
        zoomAround(factor, m_axis.xOf(m_workspace.cursor().time()));
}

void TimeView::followCursor() {
    const Duration time = m_workspace.cursor().time();
    if (const int x = m_axis.xOf(time); m_data && !m_isDragging && (x < m_axis.left || x > m_axis.right()))
        showRange(static_cast<double>(time.count()) - m_axis.length / 2, m_axis.length);
    viewport()->update();
}

void TimeView::followSelection() {
    const std::optional<ObjectRef>& pod = m_workspace.selection().pod;
    m_selectedLane = pod ? laneOf(*pod) : -1;
    QScrollBar* down = verticalScrollBar();
    if (m_selectedLane >= 0 && (m_selectedLane < down->value() || m_selectedLane >= down->value() + down->pageStep()))
        down->setValue(m_selectedLane - down->pageStep() / 2);
    viewport()->update();
}

int TimeView::laneOf(const ObjectRef& pod) const {
    // Of pods that had one name in turn, the one of the cursor's time.
    int found = -1;
    for (int lane = 0; lane < std::ssize(m_lanes); ++lane)
        if (const PodLife& life = lifeIn(lane);
            life.pod->pod->ref() == pod && (found < 0 || life.createdAt <= m_workspace.cursor().time()))
            found = lane;
    return found;
}

int TimeView::laneAt(QPoint point) const {
    const Bands parts = bands();
    const int lane = verticalScrollBar()->value() + (point.y() - parts.lanes.top()) / parts.laneHeight;
    return parts.lanes.contains(point) && lane < std::ssize(m_lanes) && lifeIn(lane).createdAt <= horizon().time ? lane
                                                                                                                 : -1;
}

std::optional<QPoint> TimeView::pointOf(const ObjectRef& pod, Duration time) const {
    const int lane = laneOf(pod);
    const Bands parts = bands();
    const int y = parts.lanes.top() + (lane - verticalScrollBar()->value()) * parts.laneHeight + parts.laneHeight / 2;
    return lane < 0 ? std::nullopt : std::optional(QPoint(m_axis.xOf(time), y));
}

std::optional<std::size_t> TimeView::attemptNear(int lane, Duration time) const {
    if (lane < 0)
        return std::nullopt;
    const std::vector<std::int32_t>& attempts = lifeIn(lane).cycles;
    const auto known = std::ranges::partition_point(
        attempts, [cycles = horizon().cycles](std::int32_t index) { return std::cmp_less(index, cycles); });
    // From the back, so that of attempts at one time it is the last.
    const auto nearest = std::ranges::min_element(std::reverse_iterator(known), attempts.rend(), {}, [&](auto index) {
        return std::chrono::abs(m_data->run->cycles[index].startedAt - time);
    });
    return nearest == attempts.rend() ? std::nullopt : std::optional<std::size_t>(*nearest);
}

std::optional<std::size_t> TimeView::attemptAt(QPoint point) const {
    const std::optional<std::size_t> cycle = attemptNear(laneAt(point), m_axis.timeAt(point.x()));
    return cycle && std::abs(m_axis.xOf(m_data->run->cycles[*cycle].startedAt) - point.x()) <= theme::scaled(4)
               ? cycle
               : std::nullopt;
}

void TimeView::openAttempt(std::size_t cycle) {
    if (m_workspace.run() != m_data->run)
        return;
    m_workspace.cursor().goTo(cycle);
    if (!m_workspace.cursor().isMoving())
        m_workspace.selectCursorPod();
    emit attemptOpened();
}

void TimeView::paintEvent(QPaintEvent* /*event*/) {
    if (!m_data) {
        paintPlaceholder(viewport(), m_placeholder);
        return;
    }
    if (m_charts.empty())
        for (const TimeSeries* series : {&allTimeSeries().front(), m_series})
            m_charts.push_back(TimeChart::of(*series, m_data->history, m_axis));
    if (m_lanes.empty())
        paintPlaceholder(viewport(), m_placeholder);
    const Bands parts = bands();
    const Duration cursor = m_workspace.cursor().time();
    TimePainter painter(viewport(), *m_data, m_axis, horizon());
    painter.paintChart(parts.charts[0], m_charts[0], theme::colors().bad, cursor);
    painter.paintChart(parts.charts[1], m_charts[1], theme::colors().accent, cursor);
    if (!m_data->events.empty())
        painter.paintEvents(parts.events);
    QRect band(0, parts.lanes.top(), parts.lanes.width(), parts.laneHeight);
    for (int lane = verticalScrollBar()->value(); lane < std::ssize(m_lanes) && band.top() < parts.axis.top(); ++lane) {
        painter.paintLane(band, lifeIn(lane), lane == m_selectedLane);
        band.translate(0, parts.laneHeight);
    }
    painter.paintAxis(parts.axis, cursor);
    painter.paintLegend(parts.legend);
}

void TimeView::resizeEvent(QResizeEvent* /*event*/) {
    showRange(m_axis.from, m_axis.length);
}

void TimeView::scrollContentsBy(int dx, int /*dy*/) {
    if (dx != 0) {
        m_axis.from = wholeLength() * horizontalScrollBar()->value() / partsOfARun;
        m_charts.clear();
    }
    viewport()->update();
}

void TimeView::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = event->pos();
}

void TimeView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_data)
        return;
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        const int moved = event->pos().x() - std::exchange(m_pressedAt, event->pos()).x();
        showRange(m_axis.from - moved * m_axis.length / m_axis.width, m_axis.length);
    } else if (event->buttons().testFlag(Qt::LeftButton)) {
        m_isDragging |= (event->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance() / 2;
        if (m_isDragging)
            m_workspace.cursor().goToTime(m_axis.roundTimeAt(event->pos().x()));
    } else {
        viewport()->setCursor(attemptAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }
}

void TimeView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_isDragging, false) || !m_data || event->button() != Qt::LeftButton)
        return;
    if (const std::optional<std::size_t> cycle = attemptAt(event->pos())) {
        openAttempt(*cycle);
        return;
    }
    const int lane = laneAt(event->pos());
    if (event->pos().x() >= m_axis.left)
        m_workspace.cursor().goToTime(m_axis.roundTimeAt(event->pos().x()));
    else if (lane >= 0)
        m_workspace.cursor().goToTime(m_workspace.cursor().time());
    if (lane >= 0)
        m_workspace.highlightPod(lifeIn(lane).pod->pod->ref());
}

void TimeView::wheelEvent(QWheelEvent* event) {
    const QPoint point = event->position().toPoint();
    const bool zooms = event->modifiers().testFlag(Qt::ControlModifier) || !bands().lanes.contains(point);
    if (zooms && event->angleDelta().y() != 0)
        zoomAround(std::pow(1.4, event->angleDelta().y() / 120.0), point.x());
    else
        QAbstractScrollArea::wheelEvent(event);
}

void TimeView::keyPressEvent(QKeyEvent* event) {
    Cursor& cursor = m_workspace.cursor();
    const Duration step = m_axis.roundStep(event->modifiers().testFlag(Qt::ShiftModifier) ? 80 : 8);
    const int lanes = static_cast<int>(m_lanes.size());
    switch (m_data ? event->key() : 0) {
    case Qt::Key_Left:
        cursor.goToTime((cursor.time() - Duration(1)) / step * step);
        break;
    case Qt::Key_Right:
        cursor.goToTime(cursor.time() / step * step + step);
        break;
    case Qt::Key_Home:
    case Qt::Key_End:
        cursor.goToTime(event->key() == Qt::Key_Home ? Duration::zero() : m_data->history.end());
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (const int lane = m_selectedLane + (event->key() == Qt::Key_Up ? -1 : 1); lane >= 0 && lane < lanes) {
            cursor.goToTime(cursor.time());
            m_workspace.highlightPod(lifeIn(lane).pod->pod->ref());
        }
        break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
    case Qt::Key_Minus:
        zoom(event->key() == Qt::Key_Minus ? 0.5 : 2);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const std::optional<std::size_t> cycle = attemptNear(m_selectedLane, cursor.time()))
            openAttempt(*cycle);
        break;
    default:
        QAbstractScrollArea::keyPressEvent(event);
    }
}

QString TimeView::toolTipAt(QPoint point) const {
    if (const std::optional<std::size_t> index = attemptAt(point)) {
        const Cycle& cycle = m_data->run->cycles[*index];
        return tr("Attempt %1, at %2\n%3")
            .arg(QString::number(cycle.attempt), qs(durationText(cycle.startedAt)),
                 cycle.message.empty() ? tr("It goes to %1.").arg(qs(m_data->run->nodeName(cycle.node)))
                                       : qs(cycle.message));
    }
    if (const int lane = laneAt(point); lane >= 0)
        return m_workspace.hidesFuture() ? qs(lifeIn(lane).pod->pod->meta.key()) : lifeText(*m_data->run, lifeIn(lane));
    if (!bands().events.contains(point))
        return {};
    constexpr qsizetype mostLines = 12;
    const Duration last = std::min(m_axis.timeAt(point.x() + theme::scaled(6)), horizon().time);
    QStringList lines;
    for (auto event =
             std::ranges::lower_bound(m_data->events, m_axis.timeAt(point.x() - theme::scaled(6)), {}, &TimedEvent::at);
         event != m_data->events.end() && (*event)->at <= last && lines.size() < mostLines; ++event)
        lines << qs(durationText((*event)->at) + ": " + describe(**event));
    return lines.join('\n');
}

bool TimeView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !m_data)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), viewport());
    return true;
}

} // namespace schedlab
