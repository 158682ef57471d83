#include "views/compare/usage_plot.h"

#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <qcustomplot.h>

namespace schedlab {

UsagePlot::UsagePlot(const QString& resource, Usage NodeUsage::* usage)
    : Plot(tr("%1 requested on each node").arg(resource)), m_resource(resource), m_usage(usage) {}

void UsagePlot::setComparison(ComparisonPtr comparison) {
    m_comparison = std::move(comparison);
    m_ranked = {};
    for (std::size_t side = 0; side < 2 && m_comparison; ++side) {
        for (const NodeUsage& node : m_comparison->sides[side].summary.nodes)
            if ((node.*m_usage).allocatable > 0)
                m_ranked[side].push_back(&node);
        std::ranges::stable_sort(m_ranked[side], std::greater(),
                                 [this](const NodeUsage* node) { return (node->*m_usage).percent(); });
    }
    invalidate();
}

void UsagePlot::addSide(std::size_t side, bool asBars) {
    const QColor color = side == 0 ? theme::colors().faintText : theme::colors().accent;
    QVector<double> ranks;
    QVector<double> percents;
    for (const NodeUsage* node : m_ranked[side]) {
        ranks << static_cast<double>(ranks.size()) + 1 + (!asBars ? 0 : side == 0 ? -0.2 : 0.2);
        percents << (node->*m_usage).percent();
    }
    QCPAbstractPlottable* series = nullptr;
    if (asBars) {
        auto* bars = new QCPBars(canvas().xAxis, canvas().yAxis);
        bars->setData(ranks, percents, true);
        bars->setWidth(0.36);
        bars->setPen(color);
        bars->setBrush(QBrush(color, side == 0 ? Qt::BDiagPattern : Qt::SolidPattern));
        bars->setAntialiased(false);
        series = bars;
    } else {
        QCPGraph* line = canvas().addGraph();
        line->setData(ranks, percents, true);
        line->setLineStyle(QCPGraph::lsStepCenter);
        line->setPen(QPen(color, 2, side == 0 ? Qt::DotLine : Qt::SolidLine));
        series = line;
    }
    series->setName(side == 0 ? "A" : "B");
    series->addToLegend();
}

QString UsagePlot::draw() {
    const auto count = static_cast<double>(std::max(m_ranked[0].size(), m_ranked[1].size()));
    if (count == 0)
        return m_comparison ? tr("No node has this resource.") : tr("This will show how full each node ends up.");
    double fullest = 100;
    for (std::size_t side = 0; side < 2; ++side) {
        addSide(side, count * theme::scaled(18) < width());
        if (!m_ranked[side].empty())
            fullest = std::max(fullest, (m_ranked[side].front()->*m_usage).percent());
    }
    auto wholeRanks = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeRanks->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    canvas().xAxis->setTicker(wholeRanks);
    // The room on the right is for the legend.
    canvas().xAxis->setRange(0.5, count + 0.5 + (count < 8 ? 0.45 : 0));
    canvas().xAxis->setLabel(tr("nodes, fullest first"));
    canvas().yAxis->setRange(-1, fullest * 1.04);
    canvas().yAxis->setLabel(tr("% of %1 requested").arg(m_resource));
    canvas().yAxis->grid()->setVisible(true);
    canvas().legend->setVisible(true);
    canvas().legend->setFillOrder(QCPLegend::foColumnsFirst);
    canvas().legend->setBrush(theme::colors().panel);
    return {};
}

QString UsagePlot::toolTipAt(QPointF point) const {
    const int rank = qRound(point.x()) - 1;
    QStringList lines;
    for (std::size_t side = 0; side < 2; ++side)
        if (rank >= 0 && rank < std::ssize(m_ranked[side]))
            lines << qs(fmt::format("{}: {} at {:.0f}%", "AB"[side], m_ranked[side][rank] -> name,
                                    (m_ranked[side][rank]->*m_usage).percent()));
    return lines.join('\n');
}

} // namespace schedlab
