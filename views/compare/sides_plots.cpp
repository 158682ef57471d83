#include "views/compare/sides_plots.h"

#include "core/questions/history/time_words.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <qcustomplot.h>

namespace schedlab {

void SidesPlot::setComparison(ComparisonPtr comparison) {
    m_comparison = std::move(comparison);
    invalidate();
}

void SidesPlot::addLine(std::size_t side, const QVector<double>& xs, const QVector<double>& ys) {
    const theme::Colors& colors = theme::colors();
    const std::array tones{colors.mutedText, colors.accent, colors.warning, colors.good, colors.bad};
    constexpr std::array dashes{Qt::DotLine, Qt::SolidLine, Qt::DashLine, Qt::DashDotLine};
    QCPGraph* line = canvas().addGraph();
    line->setData(xs, ys, true);
    line->setLineStyle(QCPGraph::lsStepLeft);
    line->setPen(QPen(tones[side % tones.size()], 2, dashes[side % dashes.size()]));
    line->setName(qs(m_comparison->sides[side].label));
    line->addToLegend();
}

void SidesPlot::finish(const QString& across, const QString& up, double top) {
    canvas().xAxis->setLabel(across);
    canvas().yAxis->setRange(-top / 100, top * 1.04);
    canvas().yAxis->setLabel(up);
    canvas().yAxis->grid()->setVisible(true);
    showLegend(std::max(width() / theme::scaled(170), 1));
}

UsagePlot::UsagePlot(const QString& resource, Usage NodeUsage::* usage)
    : SidesPlot(tr("%1 requested on each node").arg(resource)), m_resource(resource), m_usage(usage) {}

std::vector<const NodeUsage*> UsagePlot::ranked(const ComparedSide& side) const {
    std::vector<const NodeUsage*> nodes;
    for (const NodeUsage& node : side.summary.nodes)
        if ((node.*m_usage).allocatable > 0)
            nodes.push_back(&node);
    std::ranges::stable_sort(nodes, std::greater(),
                             [this](const NodeUsage* node) { return (node->*m_usage).percent(); });
    return nodes;
}

QString UsagePlot::draw() {
    if (!m_comparison)
        return tr("This will show how full each node ends up.");
    double fullest = 100;
    double count = 0;
    for (std::size_t side = 0; side < m_comparison->sides.size(); ++side) {
        QVector<double> ranks{0.5};
        QVector<double> percents;
        for (const NodeUsage* node : ranked(m_comparison->sides[side])) {
            ranks << ranks.last() + 1;
            percents << (node->*m_usage).percent();
        }
        if (percents.isEmpty())
            continue;
        fullest = std::max(fullest, percents.first());
        count = std::max(count, static_cast<double>(percents.size()));
        addLine(side, ranks, percents + QVector<double>{percents.last()});
    }
    if (count == 0)
        return tr("No node has this resource.");
    auto wholeRanks = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeRanks->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    canvas().xAxis->setTicker(wholeRanks);
    canvas().xAxis->setRange(0.5, count + 0.5);
    finish(tr("nodes, fullest first"), tr("% of %1 requested").arg(m_resource), fullest);
    return {};
}

QString UsagePlot::toolTipAt(QPointF point) const {
    const int rank = qRound(point.x()) - 1;
    QStringList lines;
    for (std::size_t side = 0; m_comparison && side < m_comparison->sides.size(); ++side)
        if (const std::vector<const NodeUsage*> nodes = ranked(m_comparison->sides[side]);
            rank >= 0 && rank < std::ssize(nodes))
            lines << qs(fmt::format("{}: {} at {:.0f}%", m_comparison->sides[side].label, nodes[rank]->name,
                                    (nodes[rank]->*m_usage).percent()));
    return lines.join('\n');
}

OverTimePlot::OverTimePlot(const TimeSeries& series)
    : SidesPlot(tr("%1 over time").arg(series.title)), m_series(series) {}

QString OverTimePlot::draw() {
    using namespace std::chrono_literals;
    if (!m_comparison)
        return tr("This will show how each side does over time.");
    Duration end = 1s;
    for (const ComparedSide& side : m_comparison->sides)
        end = std::max(end, side.summary.history.end());
    m_unit = end >= 5h ? Duration(1h) : end >= 5min ? Duration(1min) : Duration(1s);
    const auto onAxis = [this](Duration time) { return inSeconds(time) / inSeconds(m_unit); };
    double top = 1;
    for (std::size_t side = 0; side < m_comparison->sides.size(); ++side) {
        QVector<double> times;
        QVector<double> values;
        for (const HistorySample& sample : m_comparison->sides[side].summary.history.samples) {
            times << onAxis(sample.at);
            values << m_series.value(sample);
            top = std::max(top, values.last());
        }
        addLine(side, times << onAxis(end), values + QVector<double>{values.last()});
    }
    canvas().xAxis->setRange(0, onAxis(end) * 1.01);
    finish(m_unit == 1h ? tr("hours") : m_unit == 1min ? tr("minutes") : tr("seconds"), m_series.title, top);
    return {};
}

QString OverTimePlot::toolTipAt(QPointF point) const {
    const auto time = std::chrono::round<Duration>(std::max(point.x(), 0.0) * m_unit);
    QStringList lines{tr("At %1").arg(qs(durationText(time)))};
    for (std::size_t side = 0; m_comparison && side < m_comparison->sides.size(); ++side) {
        const RunHistory& history = m_comparison->sides[side].summary.history;
        lines << qs(m_comparison->sides[side].label) + ": " + m_series.textAt(history.samples[history.sampleAt(time)]);
    }
    return lines.join('\n');
}

} // namespace schedlab
