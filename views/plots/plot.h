#pragma once

#include <QWidget>

class QCustomPlot;

namespace schedlab {

/// A QCustomPlot in the theme's colours that draws only while it shows, and can be saved as a picture.
class Plot : public QWidget {
    Q_OBJECT
public:
    explicit Plot(const QString& title);
    ~Plot() override;

    /// The first plot of this window that shows and is not empty, or null.
    static Plot* shownIn(const QWidget& window);

    /// The data has changed.
    void invalidate();
    bool isEmpty() const { return !m_placeholder.isEmpty(); }
    /// The file's ending picks PNG or PDF.
    QByteArray picture(const QString& fileName);

protected:
    QCustomPlot& canvas() const { return *m_canvas; }
    /// Fills the canvas, which is empty and styled. Returns what to say instead when there is nothing to draw.
    virtual QString draw() = 0;
    /// Both take plot coordinates.
    virtual QString toolTipAt(QPointF /*point*/) const { return {}; }
    virtual void clickAt(QPointF /*point*/) {}

    /// Text at plot coordinates, which may stand outside the axes.
    void addText(QPointF point, const QString& text, Qt::Alignment alignment, const QColor& color, const QFont& font);
    void addFrame(const QRectF& area, const QPen& pen, const QBrush& fill = Qt::NoBrush);
    /// Names the rows 0, 1, 2 and so on, from the top.
    void setRowLabels(const QStringList& labels);
    void showLegend(int columns);

    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void redraw();
    void restyle();

    QCustomPlot* m_canvas;
    QString m_placeholder;
    bool m_isStale = true;
    bool m_isRedrawQueued = false;
};

} // namespace schedlab
