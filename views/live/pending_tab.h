#pragma once

#include "core/snapshot/second_opinion.h"
#include "views/workspace/workspace.h"

#include <QAbstractTableModel>
#include <QWidget>

class QLabel;
class QTableView;

namespace schedlab {

class SecondOpinionModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { PodColumn, FlagColumn, TheirsColumn, OursColumn, ColumnCount };
    using QAbstractTableModel::QAbstractTableModel;

    void setOpinions(std::vector<SecondOpinion> opinions);
    const std::vector<SecondOpinion>& opinions() const { return m_opinions; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<SecondOpinion> m_opinions;
};

/// The pods that are pending in a live cluster or a dump, with its scheduler's message beside ours.
class PendingTab final : public QWidget {
    Q_OBJECT
public:
    explicit PendingTab(Workspace& workspace);

signals:
    /// The user asks for the cycle of the selected pod.
    void cycleRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showOpinions(std::vector<SecondOpinion> opinions);
    void followSelection();
    void fitVisibleRows();

    Workspace& m_workspace;
    SecondOpinionModel m_model;
    QLabel* m_summary;
    QTableView* m_table;
    bool m_isFollowing = false;
    JobSlot m_job{this};
};

} // namespace schedlab
