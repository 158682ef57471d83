#include "views/cycle/heatmap.h"

#include "views/cycle/heatmap_bins.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <qcustomplot.h>

namespace schedlab {
namespace {

/// The colour map's levels: 0 to 100 are the score scale, and the kinds of cell follow.
constexpr int firstKindLevel = 101;
constexpr int lastLevel = firstKindLevel + static_cast<int>(MatrixCell::Kind::Reason);

QColor colorOfLevel(int level) {
    const theme::Colors& colors = theme::colors();
    if (level < firstKindLevel)
        return theme::heat(level / 100.0);
    switch (static_cast<MatrixCell::Kind>(level - firstKindLevel)) {
    case MatrixCell::Kind::Passed:
        return theme::mix(colors.goodFill, colors.good, 0.35);
    case MatrixCell::Kind::Failed:
        return colors.bad;
    case MatrixCell::Kind::WouldFail:
        return theme::mix(colors.badFill, colors.bad, 0.4);
    case MatrixCell::Kind::NotSampled:
        return colors.inset;
    case MatrixCell::Kind::Pending:
        return colors.panel;
    default:
        return colors.border;
    }
}

std::string_view fateWord(const NodeDetail& node) {
    return node.fate == NodeFate::Feasible ? "fit" : node.fate == NodeFate::NotSampled ? "not visited" : "out";
}

/// Scores that differ are stretched over the whole scale, so that a difference of a few points can be seen.
std::vector<int> levelsOf(const Matrix& matrix, const MatrixColumn& column, const std::vector<int>& rows) {
    std::vector<MatrixCell> cells;
    double lowest = 1;
    double highest = 0;
    for (const int row : rows) {
        if (const MatrixCell& cell = cells.emplace_back(matrix.cell(matrix.node(row), column)); cell.isScore()) {
            lowest = std::min(lowest, cell.heat);
            highest = std::max(highest, cell.heat);
        }
    }
    std::vector<int> levels;
    levels.reserve(cells.size());
    for (const MatrixCell& cell : cells) {
        const double heat = highest > lowest ? 0.15 + 0.85 * (cell.heat - lowest) / (highest - lowest) : cell.heat;
        levels.push_back(cell.isScore() ? qRound(heat * 100) : firstKindLevel + static_cast<int>(cell.kind));
    }
    return levels;
}

} // namespace

Heatmap::Heatmap(Workspace& workspace, const MatrixModel& model)
    : Plot(tr("All nodes")), m_workspace(workspace), m_model(model) {
    setObjectName("heatmap");
    connect(&model, &MatrixModel::modelReset, this, &Plot::invalidate);
    connect(&workspace, &Workspace::selectionChanged, this, &Plot::invalidate);
}

void Heatmap::makeBands() {
    const Matrix& matrix = m_matrix;
    const int narrowestBin = 4;
    m_bins = std::clamp((width() - theme::scaled(150)) / narrowestBin, 1, matrix.rowCount());
    m_bands.clear();
    for (const MatrixColumn& column : matrix.columns()) {
        const bool isEmptyTotal =
            column.plugin.empty() && matrix.firstScoreColumn() + 1 == std::ssize(matrix.columns());
        if (!column.isSkipped && !isEmptyTotal)
            m_bands.push_back({column, representativeRows(matrix, column, m_bins)});
    }
}

void Heatmap::addMap() {
    const Matrix& matrix = m_matrix;
    QCPColorGradient gradient;
    gradient.setLevelCount(lastLevel + 1);
    for (int level = 0; level <= lastLevel; ++level)
        gradient.setColorStopAt(static_cast<double>(level) / lastLevel, colorOfLevel(level));
    auto* map = new QCPColorMap(canvas().xAxis, canvas().yAxis);
    map->setGradient(gradient);
    map->setDataRange({0, lastLevel});
    map->setInterpolate(false);
    // Two cells each way for every value, because a colour map of a single row or column has no extent.
    const auto bands = static_cast<int>(m_bands.size());
    const double quarterBin = 0.25 * matrix.rowCount() / m_bins;
    map->data()->setSize(2 * m_bins, 2 * bands);
    map->data()->setRange({quarterBin, matrix.rowCount() - quarterBin}, {-0.25, bands - 0.75});
    for (int band = 0; band < bands; ++band) {
        const std::vector<int> levels = levelsOf(matrix, m_bands[band].column, m_bands[band].rows);
        for (int bin = 0; bin < m_bins; ++bin)
            for (int part = 0; part < 4; ++part)
                map->data()->setCell(2 * bin + part % 2, 2 * band + part / 2, levels[bin] + 0.25);
        addFrame({0, band - 0.5, static_cast<double>(matrix.rowCount()), 1}, theme::colors().panel);
    }
}

// In the order of the result the nodes stand in groups by their fate, which explains the blocks of colour.
void Heatmap::labelGroups() {
    const Matrix& matrix = m_matrix;
    const bool isGrouped =
        m_model.options().sort == MatrixOptions::Sort::Result && matrix.position().hasFinished(ExtensionPoint::Filter);
    const QFontMetrics metrics(canvas().xAxis->tickLabelFont());
    const double pixelsPerNode = (width() - theme::scaled(150)) / static_cast<double>(matrix.rowCount());
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int first = 0, end = 0; isGrouped && first < matrix.rowCount(); first = end) {
        const std::string_view fate = fateWord(matrix.node(first));
        while (end < matrix.rowCount() && fateWord(matrix.node(end)) == fate)
            ++end;
        const QString label = numberText(end - first) + ' ' + qs(fate);
        if (metrics.horizontalAdvance(label) < (end - first) * pixelsPerNode + theme::scaled(8))
            ticker->addTick((first + end) / 2.0, label);
        if (first > 0)
            addFrame({static_cast<double>(first), -0.5, 0, static_cast<double>(m_bands.size()) + 0.3},
                     theme::colors().mutedText);
    }
    canvas().xAxis->setTicker(ticker);
    canvas().xAxis->setTickLabels(isGrouped);
    canvas().xAxis->setTickLabelPadding(1);
}

QString Heatmap::draw() {
    MatrixOptions options = m_model.options();
    options.pools.reset();
    m_matrix = Matrix(m_model.matrix().position(), options);
    const Matrix& matrix = m_matrix;
    if (matrix.rowCount() > 0)
        makeBands();
    if (matrix.rowCount() == 0 || m_bands.empty())
        return tr("A cycle's verdicts and scores for all nodes show here at once.");
    addMap();
    QStringList labels;
    for (const Band& band : m_bands) {
        const bool isFilter = band.column.kind == MatrixColumn::Kind::Filter;
        labels << (band.column.plugin.empty() ? tr("Total")
                                              : shortPluginName(band.column.plugin) + (isFilter ? tr(" filter") : ""));
    }
    QFont font = theme::font(0.88);
    font.setPixelSize(std::clamp((height() - theme::scaled(32)) / static_cast<int>(labels.size()) - 1, 8,
                                 std::max(font.pixelSize(), 8)));
    canvas().yAxis->setTickLabelFont(font);
    setRowLabels(labels);

    const double rows = matrix.rowCount();
    const double binWidth = rows / m_bins;
    if (const int selected = matrix.rowOf(m_workspace.selection().node); selected >= 0)
        addFrame({std::floor(selected / binWidth) * binWidth, -0.5, binWidth, static_cast<double>(m_bands.size())},
                 QPen(theme::colors().text, 2));
    canvas().xAxis->setRange(0, rows);
    labelGroups();
    QString caption = tr("%1; each row has its own scale").arg(countText(matrix.rowCount(), "node"));
    if (m_bins < matrix.rowCount())
        caption += tr("; a stripe shows the outlier among %1 nodes").arg(std::ceil(binWidth));
    canvas().xAxis->setLabel(caption);
    return {};
}

std::pair<const Heatmap::Band*, int> Heatmap::rowAt(QPointF point) const {
    const int band = qRound(point.y());
    const auto bin = static_cast<int>(std::floor(point.x() * m_bins / m_matrix.rowCount()));
    if (band < 0 || band >= std::ssize(m_bands) || bin < 0 || bin >= m_bins)
        return {};
    return {&m_bands[band], m_bands[band].rows[bin]};
}

QString Heatmap::toolTipAt(QPointF point) const {
    const auto [band, row] = rowAt(point);
    if (!band)
        return {};
    const NodeDetail& node = m_matrix.node(row);
    return qs(node.node->meta.name) + ": " + m_matrix.cell(node, band->column).meaning();
}

void Heatmap::clickAt(QPointF point) {
    if (const auto [band, row] = rowAt(point); band)
        m_workspace.selectCell(m_matrix.node(row).node->meta.name, band->column.point(), band->column.plugin);
}

} // namespace schedlab
