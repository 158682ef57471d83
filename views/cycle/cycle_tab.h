#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace schedlab {

class MatrixModel;
class MatrixView;
class Player;
class Shell;
class Workspace;

/// One cycle: its extension points, the matrix of nodes and plugins, and the plots.
class CycleTab final : public QWidget {
    Q_OBJECT
public:
    explicit CycleTab(Shell& shell);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeControls(Shell& shell);
    QWidget* makePlots();
    void followCursor();
    void followSelection();
    void shareHeight();

    Workspace& m_workspace;
    MatrixModel* m_model;
    MatrixView* m_matrix;
    QSplitter* m_splitter;
    QLabel* m_notice;
    QTabWidget* m_plots = nullptr;
    QStackedWidget* m_barsOrPreemption = nullptr;
    QLineEdit* m_search = nullptr;
    QLabel* m_tie = nullptr;
    bool m_isSplitByUser = false;
    bool m_arePlotsWanted = false;
};

/// Adds the Cycle tab, and the Cycles and Queue panels.
void installCycleViews(Shell& shell, const Player& player);

} // namespace schedlab
