#pragma once

#include "views/cluster/cluster_state.h"

#include <QWidget>

class QPushButton;
class QTableView;

namespace schedlab {

class PoolModel;
class Workspace;

/// The node pools as a table, with the commands that add, resize and edit one.
class PoolsPage final : public QWidget {
    Q_OBJECT
public:
    explicit PoolsPage(Workspace& workspace);

    void showState(ClusterStatePtr state, const QString& search);
    /// Selects its row, now or once it has one.
    void mark(Symbol pool);

signals:
    void nodesRequested(schedlab::Symbol pool);

private:
    void selectMarked();
    void enableButtons();

    Workspace& m_workspace;
    PoolModel* m_model;
    QTableView* m_table;
    QPushButton* m_edit = nullptr;
    QPushButton* m_showNodes = nullptr;
    QPushButton* m_forget = nullptr;
    Symbol m_marked;
};

} // namespace schedlab
