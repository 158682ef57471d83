#pragma once

#include "views/cluster/table_columns.h"
#include "views/workspace/job_slot.h"

#include <QTableView>

namespace schedlab {

/// Some entries of one table. Formats only the cells that a view asks for.
class ObjectModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    ObjectModel(ClusterTable table, QObject* parent) : QAbstractTableModel(parent), m_table(table) {}

    void setRows(ClusterStatePtr state, std::vector<int> rows);
    const ClusterEntry& entryAt(int row) const { return entriesOf(*m_state, m_table)[m_rows[row]]; }
    /// Negative if it is not among the rows.
    int rowOf(const ObjectRef& object) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    /// Also has EntryList's roles for a pod.
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ClusterTable m_table;
    ClusterStatePtr m_state;
    std::vector<int> m_rows;
};

/// A table of the Cluster tab. It searches and sorts in the background.
class ObjectTable final : public QTableView {
    Q_OBJECT
public:
    ObjectTable(ClusterTable table, QString placeholder);

    void showState(ClusterStatePtr state, const QString& search);
    /// Selects its row, now or once it has one, without emitting picked().
    void mark(const std::optional<ObjectRef>& object);
    /// Empty unless more than one row is selected.
    const std::vector<ObjectRef>& several() const { return m_several; }

signals:
    void picked(const schedlab::ObjectRef& object);
    void severalChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void selectMarked();
    void takeSelection();
    void selectSeveral();

    ObjectModel* m_model;
    TableQuery m_query;
    ClusterStatePtr m_state;
    QString m_placeholder;
    std::optional<ObjectRef> m_marked;
    std::vector<ObjectRef> m_several;
    bool m_revealsMarked = false;
    bool m_isMarking = false;
    JobSlot m_job{this};
};

} // namespace schedlab
