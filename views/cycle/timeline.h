#pragma once

#include "views/plots/plot.h"
#include "views/workspace/workspace.h"

namespace schedlab {

/// The cycles around the cursor, a row for each pod. Scheduling cycles take no time, so they stand side by side
/// in their order, with the clock marked wherever it moves; binding cycles that wait overlap them as bars.
class Timeline final : public Plot {
    Q_OBJECT
public:
    explicit Timeline(Workspace& workspace);

protected:
    QString draw() override;
    QString toolTipAt(QPointF point) const override;
    void clickAt(QPointF point) override;

private:
    /// Picks the page of cycles, and gives each of its pods a row.
    QStringList layOutPage();
    void addMarks();
    void addBindingWaits();
    void addClock();
    std::optional<std::size_t> cycleAt(QPointF point) const;

    Workspace& m_workspace;
    std::size_t m_first = 0;
    /// The row of each cycle of the page.
    std::vector<int> m_rows;
};

} // namespace schedlab
