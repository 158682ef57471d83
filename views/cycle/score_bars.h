#pragma once

#include "views/cycle/matrix_model.h"
#include "views/plots/plot.h"

namespace schedlab {

/// What each plugin adds to the totals of the best nodes and the selected one, as stacked bars.
class ScoreBars final : public Plot {
    Q_OBJECT
public:
    ScoreBars(Workspace& workspace, const MatrixModel& model);

protected:
    QString draw() override;
    QString toolTipAt(QPointF point) const override;
    void clickAt(QPointF point) override;

private:
    struct Segment {
        const NodeDetail* node = nullptr;
        std::size_t scorer = 0;
    };
    void pickNodes(std::size_t atMost);
    void addBars();
    Segment segmentAt(QPointF point) const;

    Workspace& m_workspace;
    const MatrixModel& m_model;
    std::vector<const NodeDetail*> m_nodes;
};

} // namespace schedlab
