#pragma once

#include "views/compare/comparison_models.h"
#include "views/workspace/job_slot.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <atomic>

class QCheckBox;
class QGridLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace schedlab {

class ComparisonResults;
class ConfigSession;
class Shell;
class SideChoice;
class TuneBar;
class Workspace;
struct Tuning;

/// The open workload under several configs or releases. It compares only while it shows.
class CompareTab final : public QWidget {
    Q_OBJECT
public:
    CompareTab(Shell& shell, ConfigSession& session);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeOptions();
    QLayout* makeVerdict();
    void addCommands();

    SideChoice& addSide();
    void removeSide(SideChoice* side);
    void arrangeSides();
    void suggestSides();
    void takeTuning(const Tuning& tuning);
    void setRival(std::size_t side);
    void useRival();

    /// The result no longer answers the question.
    void invalidate();
    void start();
    void setWorking(bool working);
    /// Without a comparison, `problems` say why there is none.
    void showResult(ComparisonPtr comparison, const Diagnostics& problems = {});
    void showWarning(const QString& text);

    Shell& m_shell;
    Workspace& m_workspace;
    ConfigSession& m_session;
    QGridLayout* m_sideGrid;
    std::vector<SideChoice*> m_sides;
    /// The one that the buttons and the list of pods set against the first.
    std::size_t m_rival = 1;
    QPointer<SideChoice> m_tunedSide;
    QPushButton* m_addSide;
    QSpinBox* m_seeds;
    QCheckBox* m_afresh;
    QCheckBox* m_anyName;
    TuneBar* m_tune;
    QPushButton* m_adopt;
    QPushButton* m_export;
    QAction* m_saveReport = nullptr;
    QLabel* m_headline;
    QLabel* m_details;
    QLabel* m_tuned;
    QPushButton* m_stop;
    QLabel* m_warning;
    ComparisonResults* m_results;

    ComparisonPtr m_comparison;
    bool m_isOutdated = true;
    std::shared_ptr<std::atomic<std::size_t>> m_runsDone;
    QTimer m_progressTimer;
    JobSlot m_job{this};
};

/// `session` holds the open config.
void installCompareTab(Shell& shell, ConfigSession& session);

} // namespace schedlab
