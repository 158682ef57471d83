#pragma once

#include "views/compare/comparison_models.h"
#include "views/workspace/job_slot.h"

#include <QTimer>
#include <QWidget>

#include <atomic>

class QCheckBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QTableView;
class QTabWidget;

namespace schedlab {

class ConfigChoice;
class ConfigSession;
class CyclePair;
class Shell;
class UsagePlot;
class Workspace;

/// The open workload under two configs. It works only while it shows.
class CompareTab final : public QWidget {
    Q_OBJECT
public:
    CompareTab(Shell& shell, ConfigSession& session);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeBar();
    void addCommands(Shell& shell);
    QWidget* makeResults();
    QTableView* makeTable(ComparisonModel* model, const QString& name);

    /// The result no longer answers the question.
    void invalidate();
    void suggestSides();
    void start();
    void setWorking(bool working);
    void showResult(ComparisonPtr comparison);
    void saveReport();
    void showWarning(const QString& text);

    Workspace& m_workspace;
    ConfigSession& m_session;
    std::array<ConfigChoice*, 2> m_sides;
    QSpinBox* m_seeds;
    QCheckBox* m_afresh;
    QCheckBox* m_anyName;
    QPushButton* m_adopt;
    QPushButton* m_export;
    QAction* m_saveReport = nullptr;
    QLabel* m_headline;
    QPushButton* m_stop;
    QLabel* m_warning;
    QWidget* m_results = nullptr;
    QTabWidget* m_plotTabs;
    QTableView* m_moved = nullptr;
    CyclePair* m_cycles;
    std::vector<UsagePlot*> m_plots;

    ComparisonPtr m_comparison;
    bool m_isOutdated = true;
    std::shared_ptr<std::atomic<std::size_t>> m_runsDone;
    QTimer m_progressTimer;
    JobSlot m_job{this};
};

/// Needs the Profiles tab, whose config it compares.
void installCompareTab(Shell& shell);

} // namespace schedlab
