#pragma once

#include "views/cluster/table_columns.h"
#include "views/workspace/job_slot.h"

#include <QWidget>

class QAbstractScrollArea;
class QComboBox;
class QLabel;
class QLineEdit;
class QSplitter;
class QStackedWidget;
class QTabBar;

namespace schedlab {

class MapPage;
class ObjectPane;
class PoolsPage;
class Shell;
class Workspace;

/// The cluster as at the cursor, as a map and as tables, beside the form of the selected object.
class ClusterTab final : public QWidget {
    Q_OBJECT
public:
    explicit ClusterTab(Workspace& workspace);

    /// Opens its form, on a page that shows it.
    void reveal(const ObjectRef& object);
    void revealPool(Symbol pool);
    /// The pool of the node that the pane shows; empty when it shows none.
    Symbol shownPool() const;
    /// The selected rows of a table, when there is more than one.
    std::vector<ObjectRef> several() const;
    /// A button under the table, for while several rows are selected. It shows while the action is enabled.
    void addSeveralButton(QAction* action, const QString& label);
    ObjectPane& pane() const { return *m_pane; }
    /// The map, the tables and the list of pending pods: where Delete and the context menu apply.
    const QList<QAbstractScrollArea*>& objectViews() const { return m_objectViews; }

signals:
    void visibilityChanged();
    /// several() or shownPool() may be another.
    void targetsChanged();

protected:
    bool event(QEvent* event) override;

private:
    QLayout* makeHeader();
    void followPagesAndWorkspace();
    void addTable(ClusterTable table, const QString& title, const QString& placeholder);
    void pick(const ObjectRef& object);
    void fetchState();
    void showState();
    void showProgress();
    void markSelection();
    void describeMoment();
    void showSeveral();

    Workspace& m_workspace;
    QTabBar* m_pageBar;
    QLineEdit* m_search;
    QComboBox* m_moment;
    QStackedWidget* m_pages;
    MapPage* m_mapPage;
    PoolsPage* m_poolsPage;
    ObjectPane* m_pane;
    QSplitter* m_splitter;
    QList<QAbstractScrollArea*> m_objectViews;
    QWidget* m_severalBar;
    QLabel* m_severalCount;
    QLabel* m_progress;

    ClusterStatePtr m_state;
    /// The run and the position in it that was last asked for.
    std::pair<RunPtr, std::size_t> m_asked;
    /// May be an object that a controller made, where the pane shows its workload.
    std::optional<ObjectRef> m_picked;
    JobSlot m_job{this};
};

/// The tab, and the commands that add, copy and delete objects.
void installClusterTab(Shell& shell);

} // namespace schedlab
