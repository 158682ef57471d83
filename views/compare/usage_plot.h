#pragma once

#include "views/compare/comparison_models.h"
#include "views/plots/plot.h"

namespace schedlab {

/// How full each node ends up under A and under B, fullest first: packing shows as a cliff, spreading as a plateau.
class UsagePlot final : public Plot {
    Q_OBJECT
public:
    UsagePlot(const QString& resource, Usage NodeUsage::* usage);

    void setComparison(ComparisonPtr comparison);

protected:
    QString draw() override;
    QString toolTipAt(QPointF point) const override;

private:
    void addSide(std::size_t side, bool asBars);

    QString m_resource;
    Usage NodeUsage::* m_usage;
    ComparisonPtr m_comparison;
    /// For each side, the nodes that have the resource, fullest first. They point into m_comparison.
    std::array<std::vector<const NodeUsage*>, 2> m_ranked;
};

} // namespace schedlab
