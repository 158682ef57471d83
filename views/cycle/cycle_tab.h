#pragma once

#include <QWidget>

class QButtonGroup;
class QLabel;
class QLineEdit;
class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace schedlab {

class MatrixModel;
class MatrixView;
class Player;
class Plot;
class Shell;
class Workspace;

/// One cycle: its extension points, the matrix of nodes and plugins, and the plots.
class CycleTab final : public QWidget {
    Q_OBJECT
public:
    explicit CycleTab(Shell& shell);

    const MatrixModel& matrixModel() const { return *m_model; }
    /// Null while the preemption table has the plots' place.
    Plot* currentPlot() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeControls(Shell& shell);
    QWidget* makePlots();
    void followCursor();
    void shareHeight();

    Workspace& m_workspace;
    MatrixModel* m_model;
    MatrixView* m_matrix;
    QSplitter* m_splitter;
    QTabWidget* m_plots = nullptr;
    QStackedWidget* m_barsOrPreemption = nullptr;
    QLineEdit* m_search = nullptr;
    QLabel* m_tie = nullptr;
    bool m_isSplitByUser = false;
};

/// Adds the Cycle tab, and the Cycles and Queue panels.
void installCycleViews(Shell& shell, const Player& player);

} // namespace schedlab
