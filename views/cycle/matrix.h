#pragma once

#include "views/workspace/position.h"

#include <QColor>
#include <QString>

#include <set>
#include <span>
#include <unordered_map>

namespace schedlab {

enum class ScoreMode { Raw, Normalized, Weighted };

struct MatrixColumn {
    enum class Kind { Filter, Score, Total };
    Kind kind = Kind::Total;
    Symbol plugin;
    /// Into the detail's filters or scorers.
    std::size_t index = 0;
    bool isSkipped = false;
    /// The cursor has come to it.
    bool isKnown = false;
    /// The mode asked for, or Raw while only that is known.
    ScoreMode mode = ScoreMode::Raw;
    /// The values at the ends of the colour scale.
    std::int64_t lowest = 0;
    std::int64_t highest = 100;

    ExtensionPoint point() const { return kind == Kind::Filter ? ExtensionPoint::Filter : ExtensionPoint::Score; }
    bool isSameAs(const MatrixColumn& other) const { return kind == other.kind && plugin == other.plugin; }
};

struct MatrixCell {
    enum class Kind {
        Pending,
        Passed,
        Failed,
        Skipped,
        NotReached,
        NotSampled,
        /// The scheduler did not run this filter here; it would have failed.
        WouldFail,
        Score,
        /// The scheduler did not score this node; this is what it would have got.
        WouldScore,
        /// The node is out, and the reason stands in place of its scores.
        Reason,
    };
    Kind kind = Kind::Pending;
    std::int64_t value = 0;
    /// From 0 to 1.
    double heat = 0;

    bool isScore() const { return kind == Kind::Score || kind == Kind::WouldScore; }
    QString text() const;
    /// In words, for tooltips and screen readers.
    QString meaning() const;
};

/// The pool of each node, both by name.
using PoolsByNode = std::unordered_map<Symbol, Symbol>;

struct MatrixOptions {
    ScoreMode mode = ScoreMode::Normalized;
    bool showSkipped = false;
    /// Part of a node's name, or of a label written as `key=value`.
    QString search;
    enum class Sort { Result, Name, Column } sort = Sort::Result;
    MatrixColumn sortColumn;
    bool reversed = false;
    /// With these, the order of the result goes pool by pool, and a pool's nodes that fail alike share one row.
    std::shared_ptr<const PoolsByNode> pools;
    /// The first node of each such row that the user has opened.
    std::set<NodeIndex> unfolded;
};

/// Nodes by plugins for one cycle, holding only what is known at the cursor. The table and the plots all read this.
class Matrix {
public:
    Matrix() = default;
    Matrix(Position position, const MatrixOptions& options);

    const Position& position() const { return m_position; }
    const std::vector<MatrixColumn>& columns() const { return m_columns; }
    int rowCount() const { return static_cast<int>(m_rows.size()); }
    const NodeDetail& node(int row) const { return *m_rows[row]; }
    /// The nodes that fail like this row's, itself first. Empty unless it is the first of several.
    std::span<const NodeDetail* const> alike(int row) const;
    /// The row stands for all of alike().
    bool isFolded(int row) const { return !alike(row).empty() && !m_unfolded.contains(node(row).index); }
    /// Empty unless the rows go pool by pool.
    Symbol pool(int row) const;
    bool startsPool(int row) const { return !pool(row).empty() && (row == 0 || pool(row - 1) != pool(row)); }
    /// -1 when it is not shown.
    int rowOf(Symbol node) const;
    int columnOf(ExtensionPoint point, Symbol plugin) const;
    int firstScoreColumn() const { return m_firstScoreColumn; }

    MatrixCell cell(const NodeDetail& node, const MatrixColumn& column) const;
    /// The cursor has seen this node rejected or ruled out.
    bool isOut(const NodeDetail& node) const;
    bool isWinner(const NodeDetail& node) const;
    /// Shares the best total with the winner, or is the winner of a tie.
    bool isTied(const NodeDetail& node) const;

private:
    void addFilterColumns(const MatrixOptions& options);
    void addScoreColumns(const MatrixOptions& options);
    void sortRows(const MatrixOptions& options);
    void groupRows();
    MatrixCell filterCell(const NodeDetail& node, const MatrixColumn& column) const;
    std::pair<int, std::int64_t> resultRank(const NodeDetail& node) const;

    Position m_position;
    std::vector<MatrixColumn> m_columns;
    std::vector<const NodeDetail*> m_rows;
    std::shared_ptr<const PoolsByNode> m_pools;
    std::set<NodeIndex> m_unfolded;
    /// By their first node.
    std::unordered_map<NodeIndex, std::vector<const NodeDetail*>> m_alike;
    std::vector<bool> m_filterHasRun;
    int m_firstScoreColumn = 0;
};

/// A plugin's name where room is short: only NodeResourcesBalancedAllocation changes.
QString shortPluginName(Symbol plugin);

} // namespace schedlab
