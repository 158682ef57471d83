#include "views/compare/comparison_models.h"

#include "core/questions/compare/comparison_words.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"

#include <fmt/ranges.h>

namespace schedlab {

void ComparisonModel::setComparison(ComparisonPtr comparison) {
    beginResetModel();
    m_comparison = std::move(comparison);
    m_rowCount = m_comparison ? countRows(*m_comparison) : 0;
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
        return theme::font(1, cell.emphasis >= Emphasis::Strong ? QFont::DemiBold : QFont::Normal);
    const theme::Colors& colors = theme::colors();
    return cell.emphasis == Emphasis::Bad     ? colors.bad
           : cell.emphasis == Emphasis::Muted ? colors.mutedText
                                              : colors.text;
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(section) : QVariant();
}

MetricsModel::MetricsModel(QObject* parent) : ComparisonModel({tr("Figure"), "A", "B", tr("Over the seeds")}, parent) {}

int MetricsModel::countRows(const Comparison& comparison) const {
    return static_cast<int>(comparison.relevantMetrics().size());
}

ComparisonModel::Cell MetricsModel::cellAt(const Comparison& comparison, int row, int column) const {
    const MetricInfo info = comparison.relevantMetrics()[row];
    const Difference difference = comparison.difference(info.metric);
    const bool isEffect = difference == Difference::Higher || difference == Difference::Lower;
    if (column == 0)
        return {qs(info.title), Emphasis::Plain, qs(info.meaning)};
    if (column == 3)
        return {qs(describe(difference)), isEffect ? Emphasis::Strong : Emphasis::Muted};
    const Spread& spread = comparison.spread(column - 1, info.metric);
    return {qs(spread.toString()) + qs(info.unit), isEffect ? Emphasis::Strong : Emphasis::Plain,
            tr("Seed by seed: %1").arg(qs(fmt::to_string(fmt::join(spread.values, ", "))))};
}

ZonesModel::ZonesModel(QObject* parent)
    : ComparisonModel({tr("Zone"), tr("Nodes"), tr("Pods A"), tr("Pods B"), tr("Skew A"), tr("Skew B")}, parent) {}

int ZonesModel::countRows(const Comparison& comparison) const {
    return static_cast<int>(
        std::min(comparison.sides[0].summary.zones.size(), comparison.sides[1].summary.zones.size()));
}

ComparisonModel::Cell ZonesModel::cellAt(const Comparison& comparison, int row, int column) const {
    const ZoneUsage& zone = comparison.sides[column % 2].summary.zones[row];
    if (column < 4)
        return {column == 0 ? qs(zone.name) : QString::number(column == 1 ? zone.nodes : zone.pods)};
    return {QString::number(zone.skew), Emphasis::Plain,
            zone.skew == 0 ? tr("No workload has more pods here than in its emptiest zone.")
                           : tr("%1 has %2 more here than in its emptiest zone.")
                                 .arg(qs(zone.mostSkewed), countText(zone.skew, "pod"))};
}

MovedPodsModel::MovedPodsModel(QObject* parent)
    : ComparisonModel({tr("Pod that moved"), "A", "B", tr("Seeds")}, parent) {}

int MovedPodsModel::countRows(const Comparison& comparison) const {
    return static_cast<int>(comparison.moved.size());
}

ComparisonModel::Cell MovedPodsModel::cellAt(const Comparison& comparison, int row, int column) const {
    const MovedPod& moved = comparison.moved[row];
    if (column == 0)
        return {qs(moved.pod).mid(moved.pod.starts_with("default/") ? 8 : 0)};
    if (column == 3)
        return {tr("%1 of %2").arg(moved.seeds).arg(comparison.seeds.size()), Emphasis::Muted,
                tr("Under how many of the seeds A and B put this pod in different places")};
    const Placement& placement = moved.placements[column - 1];
    return {qs(describe(placement)) + (placement.byTie ? tr(" (tie)") : ""),
            placement.node.empty() ? Emphasis::Bad : Emphasis::Plain};
}

} // namespace schedlab
