#pragma once

#include "views/workspace/workspace.h"

#include <QAbstractListModel>
#include <QWidget>

class QLineEdit;
class QToolButton;

namespace schedlab {

class EntryList;
class Player;

/// The run's cycles, or some of them, with each one's result as far as the cursor knows it.
class CycleListModel final : public QAbstractListModel {
    Q_OBJECT
public:
    CycleListModel(Workspace& workspace, const Player& player, QObject* parent);

    /// `shown` holds cycle indexes in order; none means all.
    void setCycles(RunPtr run, std::optional<std::vector<std::size_t>> shown);
    std::size_t cycleAt(int row) const { return m_shown ? (*m_shown)[row] : static_cast<std::size_t>(row); }
    QModelIndex indexOf(std::size_t cycle) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    bool isResultKnown(std::size_t cycle) const;

    Workspace& m_workspace;
    const Player& m_player;
    RunPtr m_run;
    std::optional<std::vector<std::size_t>> m_shown;
};

class CycleList final : public QWidget {
    Q_OBJECT
public:
    CycleList(Workspace& workspace, const Player& player);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitRows();
    void search();
    void followCursor();

    Workspace& m_workspace;
    CycleListModel* m_model;
    EntryList* m_list;
    QLineEdit* m_search;
    QToolButton* m_failuresOnly;
    JobSlot m_searchJob{this};
};

/// "→ node-1 (tie)", "✕ no node fits".
QString resultText(const Run& run, const Cycle& cycle);

} // namespace schedlab
