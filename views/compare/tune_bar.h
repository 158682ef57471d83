#pragma once

#include "core/questions/tune/tuning.h"
#include "views/workspace/job_slot.h"

#include <QTimer>
#include <QWidget>

#include <atomic>

class QComboBox;
class QProgressBar;
class QPushButton;

namespace schedlab {

/// Picks a figure and searches for the config that is best at it, with progress and Cancel.
class TuneBar final : public QWidget {
    Q_OBJECT
public:
    TuneBar();

    /// Offers these figures, and suggests one unless the user has picked.
    void offer(const std::vector<MetricInfo>& figures);
    void start(const RunPtr& run, bool afresh);
    void cancel();
    QPushButton& button() const { return *m_button; }

signals:
    /// The button was pressed while no search ran.
    void startAsked();
    void finished(const schedlab::Tuning& tuning);

private:
    void showWhetherBusy();

    QComboBox* m_figure;
    QProgressBar* m_progress;
    QPushButton* m_button;
    bool m_isUsersPick = false;
    std::shared_ptr<std::atomic<int>> m_percent;
    QTimer m_progressTimer;
    JobSlot m_job{this};
};

} // namespace schedlab
