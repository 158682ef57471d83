#pragma once

#include "views/workspace/workspace.h"

#include <QAbstractTableModel>
#include <QWidget>

class QLabel;

namespace schedlab {

/// The nodes that preemption tried: first the candidates, the chosen one leading, then those tried in vain.
class PreemptionModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { NodeColumn, VictimsColumn, ReprievedColumn, ResultColumn, ColumnCount };
    using QAbstractTableModel::QAbstractTableModel;

    /// The detail is null, or holds a preemption.
    void setCycle(RunPtr run, CycleDetailPtr detail);
    Symbol nodeAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(int row, int column) const;

    RunPtr m_run;
    CycleDetailPtr m_detail;
};

class PreemptionView final : public QWidget {
    Q_OBJECT
public:
    explicit PreemptionView(Workspace& workspace);

    /// Preemption tried some node in this cycle, and the cursor has come that far.
    static bool appliesAt(const Position& position);

private:
    void refresh();

    Workspace& m_workspace;
    PreemptionModel* m_model;
    QLabel* m_rule;
};

} // namespace schedlab
