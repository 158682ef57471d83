#pragma once

#include "views/cycle/matrix_model.h"
#include "views/plots/plot.h"

namespace schedlab {

/// The whole matrix as one heatmap, turned on its side: a row for each plugin, and the nodes side by side.
class Heatmap final : public Plot {
    Q_OBJECT
public:
    Heatmap(Workspace& workspace, const MatrixModel& model);

protected:
    QString draw() override;
    QString toolTipAt(QPointF point) const override;
    void clickAt(QPointF point) override;

private:
    struct Band {
        MatrixColumn column;
        /// For each bin, the matrix row that it shows.
        std::vector<int> rows;
    };
    void makeBands();
    void addMap();
    void labelGroups();
    /// A null band outside the map.
    std::pair<const Band*, int> rowAt(QPointF point) const;

    Workspace& m_workspace;
    const MatrixModel& m_model;
    /// The table's, with a row for every node and no pools.
    Matrix m_matrix;
    std::vector<Band> m_bands;
    int m_bins = 0;
};

} // namespace schedlab
