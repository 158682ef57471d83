#include "views/plots/plot.h"

#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/entry_list.h"

#include <qcustomplot.h>

namespace schedlab {
namespace {

thread_local std::vector<Plot*> livingPlots;

} // namespace

Plot::Plot(const QString& title) : m_canvas(new QCustomPlot(this)) {
    setWindowTitle(title);
    setAccessibleName(title);
    setMinimumHeight(90);
    m_canvas->setFocusPolicy(Qt::NoFocus);
    m_canvas->setAutoAddPlottableToLegend(false);
    m_canvas->setPlottingHint(QCP::phCacheLabels, false); // Cached labels are blurred at fractional scales.
    m_canvas->installEventFilter(this);
    m_canvas->plotLayout()->setRowSpacing(0);
    theme::onChange(this, [this] { invalidate(); });
    livingPlots.push_back(this);
}

Plot::~Plot() {
    std::erase(livingPlots, this);
}

Plot* Plot::shownIn(const QWidget& window) {
    const auto found = std::ranges::find_if(livingPlots, [&window](const Plot* plot) {
        return plot->window() == &window && plot->isVisible() && !plot->isEmpty();
    });
    return found == livingPlots.end() ? nullptr : *found;
}

void Plot::invalidate() {
    m_isStale = true;
    if (isVisible() && !std::exchange(m_isRedrawQueued, true))
        QMetaObject::invokeMethod(this, &Plot::redraw, Qt::QueuedConnection);
}

void Plot::redraw() {
    m_isRedrawQueued = false;
    if (!std::exchange(m_isStale, false))
        return;
    m_canvas->clearPlottables();
    m_canvas->clearItems();
    m_canvas->setGeometry(rect());
    restyle();
    m_placeholder = draw();
    m_canvas->setVisible(!isEmpty());
    if (!isEmpty())
        m_canvas->replot(QCustomPlot::rpQueuedRefresh);
    update();
}

void Plot::restyle() {
    const theme::Colors& colors = theme::colors();
    m_canvas->setBackground(colors.panel);
    for (QCPAxis* axis : {m_canvas->xAxis, m_canvas->yAxis}) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelColor(axis == m_canvas->yAxis ? colors.text : colors.mutedText);
        axis->setTickLabelFont(theme::font(0.88));
        axis->setLabelColor(colors.mutedText);
        axis->setLabelFont(theme::font(0.88));
        axis->setLabelPadding(1);
        axis->grid()->setVisible(false);
        axis->grid()->setPen(colors.border);
        axis->grid()->setZeroLinePen(colors.border);
    }
    m_canvas->axisRect()->setMinimumMargins({10, 6, 14, 2});
    m_canvas->legend->setFont(theme::font(0.84));
    m_canvas->legend->setTextColor(colors.text);
    m_canvas->legend->setBrush(Qt::NoBrush);
    m_canvas->legend->setBorderPen(Qt::NoPen);
    m_canvas->legend->setIconSize(theme::scaled(14), theme::scaled(14));
    m_canvas->legend->setIconTextPadding(3);
}

void Plot::showLegend(int columns) {
    QCPLegend* legend = m_canvas->legend;
    if (m_canvas->plotLayout()->rowCount() == 1) {
        m_canvas->plotLayout()->insertRow(0);
        m_canvas->plotLayout()->addElement(0, 0, legend);
        m_canvas->plotLayout()->setRowStretchFactor(0, 0.001);
    }
    legend->setVisible(true);
    legend->setMargins({10, 5, 8, 0});
    legend->setRowSpacing(0);
    legend->setWrap(std::max(columns, 1));
    legend->setFillOrder(QCPLegend::foColumnsFirst);
}

void Plot::addText(QPointF point, const QString& text, Qt::Alignment alignment, const QColor& color,
                   const QFont& font) {
    auto* item = new QCPItemText(m_canvas);
    item->position->setCoords(point);
    item->setPositionAlignment(alignment);
    item->setText(text);
    item->setColor(color);
    item->setFont(font);
    item->setClipToAxisRect(false);
}

void Plot::addFrame(const QRectF& area, const QPen& pen, const QBrush& fill) {
    auto* item = new QCPItemRect(m_canvas);
    item->topLeft->setCoords(area.topLeft());
    item->bottomRight->setCoords(area.bottomRight());
    item->setPen(pen);
    item->setBrush(fill);
    item->setAntialiased(false);
    item->setClipToAxisRect(false);
    if (fill != Qt::NoBrush)
        item->setLayer("grid");
}

void Plot::setRowLabels(const QStringList& labels) {
    const QFontMetrics metrics(m_canvas->yAxis->tickLabelFont());
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int row = 0; row < labels.size(); ++row)
        ticker->addTick(row, metrics.elidedText(labels[row], Qt::ElideMiddle, width() / 3));
    m_canvas->yAxis->setTicker(ticker);
    m_canvas->yAxis->setNumberFormat("g"); // Otherwise a name with an "e" between digits is set as a power.
    m_canvas->yAxis->setRangeReversed(true);
    m_canvas->yAxis->setRange(-0.5, static_cast<double>(labels.size()) - 0.5);
}

QByteArray Plot::picture(const QString& fileName) {
    redraw();
    QTemporaryFile file;
    if (!file.open())
        return {};
    const bool isPdf = fileName.endsWith(".pdf", Qt::CaseInsensitive);
    const bool isSaved = isPdf ? m_canvas->savePdf(file.fileName(), 0, 0, QCP::epNoCosmetic, "Schedlab", windowTitle())
                               : m_canvas->savePng(file.fileName(), 0, 0, 2);
    return isSaved ? file.readAll() : QByteArray();
}

bool Plot::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto inPlot = [this](QPointF pixel) {
        return QPointF(m_canvas->xAxis->pixelToCoord(pixel.x()), m_canvas->yAxis->pixelToCoord(pixel.y()));
    };
    if (m_isStale)
        return false;
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(inPlot(help->pos()))), this);
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton)
        clickAt(inPlot(static_cast<QMouseEvent*>(event)->position()));
    return false;
}

void Plot::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void Plot::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    if (isEmpty())
        paintPlaceholder(this, m_placeholder);
}

} // namespace schedlab
