#pragma once

#include "views/time/time_painter.h"

#include <QAbstractScrollArea>

namespace schedlab {

class Workspace;

/// Charts, the events and a lane for each pod, over one axis that carries the cursor.
class TimeView final : public QAbstractScrollArea {
    Q_OBJECT
public:
    explicit TimeView(Workspace& workspace);

    /// `lanes` index the data's lives. The data may be null. The zoom stays if the run is as long as before.
    void setLanes(TimeDataPtr data, std::vector<std::size_t> lanes);
    /// The chart under that of the waiting pods.
    void setSeries(const TimeSeries& series);
    void setPlaceholder(const QString& text);
    /// Above 1 it zooms in, around the cursor. Zero shows the whole run.
    void zoom(double factor);

    /// In the viewport. None when the pod has no lane.
    std::optional<QPoint> pointOf(const ObjectRef& pod, Duration time) const;
    const TimeAxis& axis() const { return m_axis; }

signals:
    /// The cursor is on its way there.
    void attemptOpened();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// From the top down.
    struct Bands {
        std::array<QRect, 2> charts;
        QRect events;
        QRect lanes;
        QRect axis;
        QRect legend;
        int laneHeight = 1;
    };

    Bands bands() const;
    double wholeLength() const;
    TimeHorizon horizon() const;
    const PodLife& lifeIn(int lane) const { return m_data->history.lives[m_lanes[static_cast<std::size_t>(lane)]]; }
    /// Both give -1 for none.
    int laneAt(QPoint point) const;
    int laneOf(const ObjectRef& pod) const;
    /// The lane's attempt that is nearest to this time, as an index into the run's cycles.
    std::optional<std::size_t> attemptNear(int lane, Duration time) const;
    std::optional<std::size_t> attemptAt(QPoint point) const;
    QString toolTipAt(QPoint point) const;

    void showRange(double from, double length);
    void zoomAround(double factor, int x);
    void followCursor();
    void followSelection();
    void openAttempt(std::size_t cycle);

    Workspace& m_workspace;
    TimeDataPtr m_data;
    std::vector<std::size_t> m_lanes;
    const TimeSeries* m_series;
    QString m_placeholder;
    TimeAxis m_axis;
    /// Empty when they have to be worked out again.
    std::vector<TimeChart> m_charts;
    int m_selectedLane = -1;
    QPoint m_pressedAt;
    bool m_isDragging = false;
};

} // namespace schedlab
