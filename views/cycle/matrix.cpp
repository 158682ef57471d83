#include "views/cycle/matrix.h"

#include "views/theme/text.h"

#include <QCoreApplication>

#include <limits>

namespace schedlab {
namespace {

using CellKind = MatrixCell::Kind;
using ColumnKind = MatrixColumn::Kind;

const ScoreRow* shownScores(const NodeDetail& node) {
    if (node.scores)
        return &*node.scores;
    return node.hindsightScores ? &*node.hindsightScores : nullptr;
}

std::int64_t valueIn(const ScoreRow& row, const MatrixColumn& column) {
    if (column.kind == ColumnKind::Total)
        return row.total;
    const ScoreCell& cell = row.cells[column.index];
    if (column.mode == ScoreMode::Raw)
        return cell.raw;
    return column.mode == ScoreMode::Normalized ? cell.normalized : cell.weighted;
}

std::pair<std::int64_t, std::int64_t> rangeOf(const CycleDetail& detail, const MatrixColumn& column) {
    std::optional<std::pair<std::int64_t, std::int64_t>> range;
    for (const NodeDetail& node : detail.nodes) {
        if (const ScoreRow* row = shownScores(node)) {
            const std::int64_t value = valueIn(*row, column);
            range = range ? std::pair(std::min(range->first, value), std::max(range->second, value))
                          : std::pair(value, value);
        }
    }
    return range.value_or(std::pair(0, 0));
}

bool nodeMatches(const Node& node, const std::string& search) {
    const auto contains = [&search](std::string_view text) {
        const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
        return !std::ranges::search(text, search, {}, lower, lower).empty();
    };
    const bool isPair = search.find('=') != std::string::npos;
    return contains(node.meta.name.str()) || std::ranges::any_of(node.meta.labels, [&](const auto& label) {
               const auto& [key, value] = label;
               return isPair ? contains(key.str() + '=' + value.str()) : contains(key.str()) || contains(value.str());
           });
}

/// Lower comes first: high scores, and in a filter's column its failures.
std::pair<int, std::int64_t> cellRank(const MatrixCell& cell) {
    if (cell.isScore())
        return {0, -cell.value};
    if (cell.kind == CellKind::Failed || cell.kind == CellKind::WouldFail)
        return {cell.kind == CellKind::Failed ? 0 : 1, 0};
    return {2 + static_cast<int>(cell.kind), 0};
}

} // namespace

QString shortPluginName(Symbol plugin) {
    return plugin.str() == "NodeResourcesBalancedAllocation" ? "BalancedAllocation" : qs(plugin);
}

QString MatrixCell::text() const {
    switch (kind) {
    case Kind::Passed:
        return "✓";
    case Kind::Failed:
        return "✕";
    case Kind::Skipped:
        return "skip";
    case Kind::NotReached:
        return "·";
    case Kind::NotSampled:
        return "○";
    case Kind::WouldFail:
        return "(✕)";
    case Kind::Score:
        return QString::number(value);
    case Kind::WouldScore:
        return QString("(%1)").arg(value);
    default:
        return {};
    }
}

QString MatrixCell::meaning() const {
    switch (kind) {
    case Kind::Pending:
        return QObject::tr("not run yet");
    case Kind::Passed:
        return QObject::tr("passed");
    case Kind::Failed:
        return QObject::tr("failed");
    case Kind::Skipped:
        return QObject::tr("skipped: it has nothing to do for this pod");
    case Kind::NotReached:
        return QObject::tr("not called: an earlier filter had rejected the node");
    case Kind::NotSampled:
        return QObject::tr("not sampled: the scheduler stopped looking before this node");
    case Kind::WouldFail:
        return QObject::tr("not run by the scheduler; it would have failed");
    case Kind::Score:
        return QString::number(value);
    case Kind::WouldScore:
        return QObject::tr("not scored by the scheduler; it would have been %1").arg(value);
    case Kind::Reason:
        return QObject::tr("not scored: a filter rejected the node");
    }
    return {};
}

Matrix::Matrix(Position position, const MatrixOptions& options) : m_position(std::move(position)) {
    if (!m_position)
        return;
    addFilterColumns(options);
    m_firstScoreColumn = static_cast<int>(m_columns.size());
    addScoreColumns(options);
    const std::string search = options.search.trimmed().toStdString();
    for (const NodeDetail& node : m_position.detail->nodes)
        if (search.empty() || nodeMatches(*node.node, search))
            m_rows.push_back(&node);
    sortRows(options);
    if (options.pools && options.sort == MatrixOptions::Sort::Result && search.empty()) {
        m_pools = options.pools;
        m_unfolded = options.unfolded;
        groupRows();
    }
}

void Matrix::addFilterColumns(const MatrixOptions& options) {
    const CycleDetail& detail = *m_position.detail;
    for (std::size_t index = 0; index < detail.filters.size(); ++index) {
        const Symbol plugin = detail.filters[index];
        const bool isSkipped = std::ranges::any_of(detail.steps,
                                                   [plugin](const Step& step) {
                                                       return step.point <= ExtensionPoint::Filter &&
                                                              step.plugin == plugin && step.status.isSkip();
                                                   }) ||
                               std::ranges::any_of(detail.nodes, [index](const NodeDetail& node) {
                                   return node.filters[index].verdict == Verdict::Skipped;
                               });
        m_filterHasRun.push_back(m_position.hasRun(ExtensionPoint::Filter, plugin));
        const bool isKnown = isSkipped ? m_position.hasRun(ExtensionPoint::PreFilter, plugin) : m_filterHasRun.back();
        if (!isSkipped || options.showSkipped)
            m_columns.push_back({ColumnKind::Filter, plugin, index, isSkipped, isKnown});
    }
}

void Matrix::addScoreColumns(const MatrixOptions& options) {
    const CycleDetail& detail = *m_position.detail;
    const bool hasScores = std::ranges::any_of(detail.nodes, shownScores);
    std::int64_t highestWeight = 1;
    for (const ScoreColumn& scorer : detail.scorers)
        highestWeight = std::max(highestWeight, scorer.skipped ? 1 : scorer.weight);
    for (std::size_t index = 0; hasScores && index < detail.scorers.size(); ++index) {
        const ScoreColumn& scorer = detail.scorers[index];
        if (scorer.skipped && !options.showSkipped)
            continue;
        const auto knownFrom = scorer.skipped ? ExtensionPoint::PreScore : ExtensionPoint::Score;
        MatrixColumn column{ColumnKind::Score, scorer.plugin, index, scorer.skipped,
                            m_position.hasRun(knownFrom, scorer.plugin)};
        const bool isFinal = m_position.hasRun(ExtensionPoint::NormalizeScore, scorer.plugin);
        column.mode = isFinal ? options.mode : ScoreMode::Raw;
        if (column.mode == ScoreMode::Weighted)
            column.highest *= highestWeight;
        if (column.mode == ScoreMode::Raw && scorer.normalizes)
            column.highest = rangeOf(detail, column).second;
        m_columns.push_back(column);
    }
    MatrixColumn total{.kind = ColumnKind::Total, .isKnown = m_position.isDecided()};
    std::tie(total.lowest, total.highest) = rangeOf(detail, total);
    m_columns.push_back(total);
}

std::pair<int, std::int64_t> Matrix::resultRank(const NodeDetail& node) const {
    if (isWinner(node))
        return {0, 0};
    const ScoreRow* scores = m_position.isDecided() ? shownScores(node) : nullptr;
    if (node.fate == NodeFate::Feasible)
        return {1, scores ? -scores->total : 0};
    if (node.fate == NodeFate::NotSampled)
        return {3, scores ? -scores->total : 1};
    // Those that fail the fewest filters first, and then by name.
    const std::int64_t failures = std::ranges::count_if(node.filters, &FilterCell::rejects);
    return {2, failures * std::numeric_limits<NodeIndex>::max() + node.index};
}

void Matrix::sortRows(const MatrixOptions& options) {
    const auto sortBy = [this](const auto& rank) {
        std::vector<std::pair<decltype(rank(*m_rows[0])), std::size_t>> ranks;
        ranks.reserve(m_rows.size());
        for (const NodeDetail* node : m_rows)
            ranks.emplace_back(rank(*node), ranks.size());
        std::sort(ranks.begin(), ranks.end());
        const std::vector<const NodeDetail*> before = m_rows;
        for (std::size_t row = 0; row < ranks.size(); ++row)
            m_rows[row] = before[ranks[row].second];
    };
    const auto column =
        std::ranges::find_if(m_columns, [&](const auto& each) { return each.isSameAs(options.sortColumn); });
    if (options.sort == MatrixOptions::Sort::Name)
        sortBy([](const NodeDetail& node) { return std::string_view(node.node->meta.name.str()); });
    else if (options.sort == MatrixOptions::Sort::Column && column != m_columns.end())
        sortBy([&](const NodeDetail& node) { return cellRank(cell(node, *column)); });
    else if (m_position.hasFinished(ExtensionPoint::Filter))
        sortBy([this](const NodeDetail& node) { return resultRank(node); });
    if (options.reversed)
        std::ranges::reverse(m_rows);
}

// Pools, and the groups within each, stand where their best node stood.
void Matrix::groupRows() {
    using Group = std::vector<const NodeDetail*>;
    std::unordered_map<Symbol, std::size_t> poolPlaces;
    std::vector<std::vector<Group>> pools;
    std::unordered_map<std::string, std::size_t> groupPlaces;
    for (int row = 0; row < rowCount(); ++row) {
        const std::size_t place = poolPlaces.try_emplace(pool(row), pools.size()).first->second;
        std::vector<Group>& groups = place < pools.size() ? pools[place] : pools.emplace_back();
        std::size_t group = groups.size();
        if (isOut(node(row))) {
            // Only what the cursor has come to counts, or the rows would give the later filters away.
            std::string failure = fmt::format("{} {}", place, node(row).status.message());
            for (const MatrixColumn& column : std::span(m_columns).first(m_firstScoreColumn))
                failure += static_cast<char>('a' + static_cast<int>(cell(node(row), column).kind));
            group = groupPlaces.try_emplace(std::move(failure), group).first->second;
        }
        (group < groups.size() ? groups[group] : groups.emplace_back()).push_back(m_rows[row]);
    }
    m_rows.clear();
    for (std::vector<Group>& groups : pools) {
        for (Group& group : groups) {
            const NodeIndex first = group.front()->index;
            m_rows.insert(m_rows.end(), group.begin(), m_unfolded.contains(first) ? group.end() : group.begin() + 1);
            if (group.size() > 1)
                m_alike[first] = std::move(group);
        }
    }
}

std::span<const NodeDetail* const> Matrix::alike(int row) const {
    const auto found = m_alike.find(node(row).index);
    return found == m_alike.end() ? std::span<const NodeDetail* const>() : found->second;
}

Symbol Matrix::pool(int row) const {
    return m_pools ? m_pools->at(node(row).node->meta.name) : Symbol();
}

int Matrix::rowOf(Symbol node) const {
    const auto isIt = [node](const NodeDetail* each) { return each->node->meta.name == node; };
    for (int row = 0; row < rowCount(); ++row)
        if (isIt(m_rows[row]) || (!m_alike.empty() && isFolded(row) && std::ranges::any_of(alike(row), isIt)))
            return row;
    return -1;
}

int Matrix::columnOf(ExtensionPoint point, Symbol plugin) const {
    const auto found = std::ranges::find_if(
        m_columns, [&](const MatrixColumn& column) { return column.plugin == plugin && column.point() == point; });
    return found == m_columns.end() ? -1 : static_cast<int>(found - m_columns.begin());
}

bool Matrix::isOut(const NodeDetail& node) const {
    if (node.fate == NodeFate::RuledOut)
        return m_position.hasFinished(ExtensionPoint::PreFilter);
    if (node.fate != NodeFate::Rejected)
        return false;
    for (std::size_t index = 0; index < node.filters.size(); ++index)
        if (node.filters[index].verdict == Verdict::Failed)
            return m_filterHasRun[index];
    return m_position.hasFinished(ExtensionPoint::Filter);
}

bool Matrix::isWinner(const NodeDetail& node) const {
    return node.index == m_position.cycle().node && m_position.isDecided();
}

bool Matrix::isTied(const NodeDetail& node) const {
    return node.isBest && m_position.cycle().tiedNodes > 1 && m_position.isDecided();
}

MatrixCell Matrix::filterCell(const NodeDetail& node, const MatrixColumn& column) const {
    const FilterCell& cell = node.filters[column.index];
    switch (cell.verdict) {
    case Verdict::Passed:
        return {CellKind::Passed};
    case Verdict::Failed:
        return {CellKind::Failed};
    case Verdict::Skipped:
        return {CellKind::Skipped};
    case Verdict::NotReached:
        return {cell.rejects() ? CellKind::WouldFail : CellKind::NotReached};
    case Verdict::NotSampled:
        return {cell.rejects() ? CellKind::WouldFail : CellKind::NotSampled};
    }
    return {};
}

MatrixCell Matrix::cell(const NodeDetail& node, const MatrixColumn& column) const {
    if (column.kind != ColumnKind::Filter && isOut(node))
        return {CellKind::Reason};
    if (!column.isKnown)
        return {};
    if (column.isSkipped)
        return {CellKind::Skipped};
    if (column.kind == ColumnKind::Filter)
        return filterCell(node, column);
    const ScoreRow* scores = shownScores(node);
    if (!scores)
        return {node.fate == NodeFate::NotSampled ? CellKind::NotSampled : CellKind::NotReached};
    const std::int64_t value = valueIn(*scores, column);
    return {node.scores ? CellKind::Score : CellKind::WouldScore, value,
            std::clamp(static_cast<double>(value - column.lowest) /
                           static_cast<double>(std::max<std::int64_t>(column.highest - column.lowest, 1)),
                       0.0, 1.0)};
}

} // namespace schedlab
