#pragma once

#include "core/questions/compare/comparison.h"

#include <QAbstractTableModel>

namespace schedlab {

using ComparisonPtr = std::shared_ptr<const Comparison>;

/// A read-only table on a comparison.
class ComparisonModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// It may be null. `rival` is the side to set against the first, in a table that has room for only one.
    void setComparison(ComparisonPtr comparison, std::size_t rival);

    int rowCount(const QModelIndex& parent = {}) const final { return parent.isValid() ? 0 : m_shape.rows; }
    int columnCount(const QModelIndex& parent = {}) const final {
        return parent.isValid() ? 0 : static_cast<int>(m_shape.titles.size());
    }
    QVariant data(const QModelIndex& index, int role) const final;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const final;

protected:
    enum class Emphasis { Muted, Plain, Good, Bad };
    struct Cell {
        QString text;
        Emphasis emphasis = Emphasis::Plain;
        QString toolTip = {};
    };
    struct Shape {
        QStringList titles;
        int rows = 0;
    };

    /// Called once for each comparison, before any cellAt().
    virtual Shape prepare(const Comparison& comparison, std::size_t rival) = 0;
    virtual Cell cellAt(const Comparison& comparison, int row, int column) const = 0;

private:
    ComparisonPtr m_comparison;
    Shape m_shape;
};

/// Each figure under each side, over all seeds.
class MetricsModel final : public ComparisonModel {
public:
    using ComparisonModel::ComparisonModel;

protected:
    Shape prepare(const Comparison& comparison, std::size_t rival) override;
    Cell cellAt(const Comparison& comparison, int row, int column) const override;

private:
    std::vector<MetricInfo> m_metrics;
};

/// One of the tables that the reports have too.
class TextTableModel final : public ComparisonModel {
public:
    /// The first row holds the headings.
    using Table = std::vector<std::vector<std::string>>;

    TextTableModel(Table (*make)(const Comparison&), QObject* parent) : ComparisonModel(parent), m_make(make) {}

protected:
    Shape prepare(const Comparison& comparison, std::size_t rival) override;
    Cell cellAt(const Comparison& comparison, int row, int column) const override;

private:
    Table (*m_make)(const Comparison&);
    Table m_table;
};

/// A row for each pod that the rival moved.
class MovedPodsModel final : public ComparisonModel {
public:
    using ComparisonModel::ComparisonModel;

protected:
    Shape prepare(const Comparison& comparison, std::size_t rival) override;
    Cell cellAt(const Comparison& comparison, int row, int column) const override;

private:
    std::size_t m_rival = 1;
};

} // namespace schedlab
