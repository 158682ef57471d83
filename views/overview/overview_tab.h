#pragma once

#include <QWidget>

class QLabel;

namespace schedlab {

class PoolMap;
class Shell;
class Survey;
class Workspace;

/// Where the selected workload runs, and what each node pool has to offer it.
class OverviewTab final : public QWidget {
    Q_OBJECT
public:
    OverviewTab(Workspace& workspace, Survey& survey);

signals:
    void shownChanged(bool isShown);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();

    Survey& m_survey;
    QLabel* m_headline;
    PoolMap* m_map;
    QLabel* m_legend;
    QLabel* m_totals;
};

/// Adds the Overview tab and its list of workloads.
OverviewTab& installOverview(Shell& shell, Survey& survey);

} // namespace schedlab
