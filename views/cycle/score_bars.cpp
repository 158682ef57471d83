#include "views/cycle/score_bars.h"

#include "views/theme/names.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <qcustomplot.h>

namespace schedlab {

ScoreBars::ScoreBars(Workspace& workspace, const MatrixModel& model)
    : Plot(tr("What each plugin adds")), m_workspace(workspace), m_model(model) {
    setObjectName("scoreBars");
    connect(&model, &MatrixModel::modelReset, this, &Plot::invalidate);
    connect(&workspace, &Workspace::selectionChanged, this, &Plot::invalidate);
}

void ScoreBars::pickNodes(std::size_t atMost) {
    const Matrix& matrix = m_model.matrix();
    m_nodes.clear();
    for (int row = 0; row < matrix.rowCount(); ++row)
        if (matrix.node(row).scores)
            m_nodes.push_back(&matrix.node(row));
    std::ranges::stable_sort(
        m_nodes, {}, [&](const NodeDetail* node) { return std::pair(-node->scores->total, !matrix.isWinner(*node)); });
    if (m_nodes.size() <= atMost)
        return;
    const auto selected = std::find_if(m_nodes.begin() + atMost, m_nodes.end(), [this](const NodeDetail* node) {
        return node->node->meta.name == m_workspace.selection().node;
    });
    if (selected != m_nodes.end())
        m_nodes[atMost - 1] = *selected;
    m_nodes.resize(atMost);
}

void ScoreBars::addBars() {
    const CycleDetail& detail = *m_model.matrix().position().detail;
    QCPBars* below = nullptr;
    for (std::size_t scorer = 0; scorer < detail.scorers.size(); ++scorer) {
        if (std::ranges::all_of(m_nodes,
                                [scorer](const NodeDetail* node) { return node->scores->cells[scorer].weighted == 0; }))
            continue;
        auto* bars = new QCPBars(canvas().yAxis, canvas().xAxis);
        bars->setName(shortPluginName(detail.scorers[scorer].plugin));
        bars->setPen(Qt::NoPen);
        bars->setStackingGap(0);
        bars->setBrush(theme::pluginColor(detail.scorers[scorer].plugin.str()));
        bars->setWidth(0.8);
        bars->setAntialiased(false);
        for (std::size_t row = 0; row < m_nodes.size(); ++row)
            bars->addData(static_cast<double>(row), static_cast<double>(m_nodes[row]->scores->cells[scorer].weighted));
        bars->moveAbove(std::exchange(below, bars));
        bars->addToLegend();
    }
}

QString ScoreBars::draw() {
    const Matrix& matrix = m_model.matrix();
    if (!matrix.position() || !matrix.position().isDecided())
        return tr("Once the scores are normalized, this shows what each plugin adds to each node's total.");
    const int barsHeight = height() - theme::scaled(34);
    pickNodes(static_cast<std::size_t>(std::max(2, barsHeight / theme::scaled(21))));
    if (m_nodes.empty()) {
        const int feasible = matrix.position().cycle().feasibleNodes;
        return feasible == 0   ? tr("No node passed the filters, so none was scored.")
               : feasible == 1 ? tr("Only one node passed the filters, so the scheduler took it without scoring.")
                               : tr("None of the nodes shown was scored.");
    }
    addBars();
    const double longest = static_cast<double>(std::max<std::int64_t>(m_nodes.front()->scores->total, 1));
    QStringList names;
    for (const NodeDetail* node : m_nodes) {
        const auto row = static_cast<double>(names.size());
        names << fittedName(qs(node->node->meta.name), fontMetrics(), width() / 4);
        double left = 0;
        for (std::size_t scorer = 0; scorer < node->scores->cells.size(); ++scorer) {
            const auto value = static_cast<double>(node->scores->cells[scorer].weighted);
            const QColor fill = theme::pluginColor(matrix.position().detail->scorers[scorer].plugin.str());
            if (value / longest * width() > theme::scaled(36))
                addText({left + value / 2, row}, QString::number(static_cast<qlonglong>(value)), Qt::AlignCenter,
                        theme::textOn(fill), theme::font(0.84));
            left += value;
        }
        addText({left, row}, QString("  %1%2").arg(node->scores->total).arg(matrix.isWinner(*node) ? " ★" : ""),
                Qt::AlignLeft | Qt::AlignVCenter, theme::colors().text, theme::font(0.92, QFont::Bold));
        if (node->node->meta.name == m_workspace.selection().node)
            addFrame({0, row - 0.42, left, 0.84}, QPen(theme::colors().text, 2));
    }
    setRowLabels(names);
    // A few bars in a tall pane stay bars, and do not become slabs.
    canvas().yAxis->setRangeUpper(std::max<double>(names.size(), static_cast<double>(barsHeight) / theme::scaled(34)) -
                                  0.5);
    canvas().xAxis->setTickLabels(false);
    canvas().xAxis->setRange(0, longest);
    canvas().axisRect()->setMinimumMargins({10, 2, theme::scaled(66), 4});
    showLegend(width() / theme::scaled(136));
    return {};
}

ScoreBars::Segment ScoreBars::segmentAt(QPointF point) const {
    const int row = qRound(point.y());
    if (row < 0 || row >= static_cast<int>(m_nodes.size()))
        return {};
    const std::vector<ScoreCell>& cells = m_nodes[row]->scores->cells;
    double right = 0;
    for (std::size_t scorer = 0; scorer < cells.size() && point.x() >= 0; ++scorer) {
        right += static_cast<double>(cells[scorer].weighted);
        if (point.x() < right)
            return {m_nodes[row], scorer};
    }
    return {};
}

QString ScoreBars::toolTipAt(QPointF point) const {
    const auto [node, scorer] = segmentAt(point);
    if (!node)
        return {};
    const ScoreColumn& column = m_model.matrix().position().detail->scorers[scorer];
    const ScoreCell& cell = node->scores->cells[scorer];
    return qs(fmt::format("{} on {}: {} × {} = {}", column.plugin, node->node->meta.name, cell.normalized,
                          column.weight, cell.weighted));
}

void ScoreBars::clickAt(QPointF point) {
    if (const auto [node, scorer] = segmentAt(point); node)
        m_workspace.selectCell(node->node->meta.name, ExtensionPoint::Score,
                               m_model.matrix().position().detail->scorers[scorer].plugin);
}

} // namespace schedlab
