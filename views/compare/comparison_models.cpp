#include "views/compare/comparison_models.h"

#include "core/questions/compare/comparison_words.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <fmt/ranges.h>

namespace schedlab {

void ComparisonModel::setComparison(ComparisonPtr comparison, std::size_t rival) {
    beginResetModel();
    m_comparison = std::move(comparison);
    m_shape = m_comparison ? prepare(*m_comparison, rival) : Shape();
    endResetModel();
}

QVariant ComparisonModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::FontRole && role != Qt::ForegroundRole))
        return {};
    const Cell cell = cellAt(*m_comparison, index.row(), index.column());
    if (role == Qt::DisplayRole)
        return cell.text;
    if (role == Qt::ToolTipRole)
        return plainToolTip(cell.toolTip.isEmpty() ? cell.text : cell.toolTip);
    if (role == Qt::FontRole)
        return theme::font(1, cell.emphasis >= Emphasis::Good ? QFont::DemiBold : QFont::Normal);
    const theme::Colors& colors = theme::colors();
    return cell.emphasis == Emphasis::Bad     ? colors.bad
           : cell.emphasis == Emphasis::Good  ? colors.good
           : cell.emphasis == Emphasis::Muted ? colors.mutedText
                                              : colors.text;
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_shape.titles.value(section) : QVariant();
}

ComparisonModel::Shape MetricsModel::prepare(const Comparison& comparison, std::size_t /*rival*/) {
    m_metrics = comparison.relevantMetrics();
    QStringList titles{tr("Figure")};
    for (std::size_t side = 0; side < comparison.sides.size(); ++side)
        titles << qs(sideLetter(side));
    return {titles << tr("Over the seeds"), static_cast<int>(m_metrics.size())};
}

ComparisonModel::Cell MetricsModel::cellAt(const Comparison& comparison, int row, int column) const {
    const MetricInfo& info = m_metrics[row];
    if (column == 0)
        return {qs(info.title), Emphasis::Plain, qs(info.meaning)};
    const auto side = static_cast<std::size_t>(column - 1);
    if (side == comparison.sides.size())
        return {qs(standingOn(comparison, info.metric, true)), Emphasis::Muted};
    return {qs(comparison.text(side, info.metric)),
            comparison.isBest(info.metric, side) ? Emphasis::Good : Emphasis::Plain,
            tr("%1, seed by seed: %2")
                .arg(qs(comparison.sides[side].label),
                     qs(fmt::format("{}{}", fmt::join(comparison.spread(side, info.metric).values, ", "),
                                    info.unit == MetricUnit::Seconds ? " s" : "")))};
}

ComparisonModel::Shape TextTableModel::prepare(const Comparison& comparison, std::size_t /*rival*/) {
    m_table = m_make(comparison);
    if (m_table.empty())
        return {};
    QStringList titles;
    for (const std::string& title : m_table[0])
        titles << qs(title);
    return {titles, static_cast<int>(m_table.size()) - 1};
}

ComparisonModel::Cell TextTableModel::cellAt(const Comparison& /*comparison*/, int row, int column) const {
    return {qs(m_table[row + 1][column])};
}

ComparisonModel::Shape MovedPodsModel::prepare(const Comparison& comparison, std::size_t rival) {
    m_rival = rival;
    return {{tr("Pod that moved"), "A", qs(sideLetter(rival)), tr("Seeds")},
            static_cast<int>(comparison.sides[rival].moved.size())};
}

ComparisonModel::Cell MovedPodsModel::cellAt(const Comparison& comparison, int row, int column) const {
    const MovedPod& moved = comparison.sides[m_rival].moved[row];
    if (column == 0)
        return {qs(moved.pod).mid(moved.pod.starts_with("default/") ? 8 : 0)};
    if (column == 3)
        return {tr("%1 of %2").arg(moved.seeds).arg(comparison.seeds.size()), Emphasis::Muted,
                tr("Under how many of the seeds the two put this pod in different places")};
    const PodEnding& placement = moved.placements[column - 1];
    return {qs(describe(placement)) + (placement.byTie ? tr(" (tie)") : ""),
            placement.node.empty() ? Emphasis::Bad : Emphasis::Plain};
}

} // namespace schedlab
