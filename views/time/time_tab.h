#pragma once

#include "views/time/time_painter.h"
#include "views/workspace/job_slot.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace schedlab {

class Shell;
class TimeView;
class Workspace;

/// The run along its clock. It works only while it shows.
class TimeTab final : public QWidget {
    Q_OBJECT
public:
    explicit TimeTab(Shell& shell);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar();
    void refresh();
    void offerSeries();

    Workspace& m_workspace;
    TimeView* m_view;
    QLineEdit* m_search;
    QComboBox* m_order;
    QComboBox* m_series;
    TimeDataPtr m_data;
    bool m_isSeriesPicked = false;
    JobSlot m_job{this};
};

/// Also adds Go to a Time.
void installTimeTab(Shell& shell);

} // namespace schedlab
