#pragma once

#include "core/questions/compare/comparison.h"

#include <QAbstractTableModel>

namespace schedlab {

using ComparisonPtr = std::shared_ptr<const Comparison>;

/// A read-only table on a comparison.
class ComparisonModel : public QAbstractTableModel {
    Q_OBJECT
public:
    ComparisonModel(QStringList titles, QObject* parent) : QAbstractTableModel(parent), m_titles(std::move(titles)) {}

    /// May be null.
    void setComparison(ComparisonPtr comparison);

    int rowCount(const QModelIndex& parent = {}) const final { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex& parent = {}) const final {
        return parent.isValid() ? 0 : static_cast<int>(m_titles.size());
    }
    QVariant data(const QModelIndex& index, int role) const final;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const final;

protected:
    enum class Emphasis { Muted, Plain, Strong, Bad };
    struct Cell {
        QString text;
        Emphasis emphasis = Emphasis::Plain;
        QString toolTip = {};
    };

    virtual int countRows(const Comparison& comparison) const = 0;
    virtual Cell cellAt(const Comparison& comparison, int row, int column) const = 0;

private:
    QStringList m_titles;
    ComparisonPtr m_comparison;
    int m_rowCount = 0;
};

/// Each figure under A and under B, over all seeds.
class MetricsModel final : public ComparisonModel {
public:
    explicit MetricsModel(QObject* parent);

protected:
    int countRows(const Comparison& comparison) const override;
    Cell cellAt(const Comparison& comparison, int row, int column) const override;
};

class ZonesModel final : public ComparisonModel {
public:
    explicit ZonesModel(QObject* parent);

protected:
    int countRows(const Comparison& comparison) const override;
    Cell cellAt(const Comparison& comparison, int row, int column) const override;
};

/// A row for each of Comparison::moved.
class MovedPodsModel final : public ComparisonModel {
public:
    explicit MovedPodsModel(QObject* parent);

protected:
    int countRows(const Comparison& comparison) const override;
    Cell cellAt(const Comparison& comparison, int row, int column) const override;
};

} // namespace schedlab
