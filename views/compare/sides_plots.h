#pragma once

#include "views/compare/comparison_models.h"
#include "views/plots/plot.h"
#include "views/time/time_series.h"

namespace schedlab {

/// A plot with a line for each side of a comparison, under the first seed.
class SidesPlot : public Plot {
    Q_OBJECT
public:
    using Plot::Plot;

    /// May be null.
    void setComparison(ComparisonPtr comparison);

protected:
    /// Adds a line in the side's colour and dashes.
    void addLine(std::size_t side, const QVector<double>& xs, const QVector<double>& ys);
    void finish(const QString& across, const QString& up, double top);

    ComparisonPtr m_comparison;
};

/// How full each node ends up, fullest first: packing shows as a cliff, spreading as a plateau.
class UsagePlot final : public SidesPlot {
public:
    UsagePlot(const QString& resource, Usage NodeUsage::* usage);

protected:
    QString draw() override;
    QString toolTipAt(QPointF point) const override;

private:
    /// The nodes that have the resource, fullest first.
    std::vector<const NodeUsage*> ranked(const ComparedSide& side) const;

    QString m_resource;
    Usage NodeUsage::* m_usage;
};

class OverTimePlot final : public SidesPlot {
public:
    explicit OverTimePlot(const TimeSeries& series);

protected:
    QString draw() override;
    QString toolTipAt(QPointF point) const override;

private:
    const TimeSeries& m_series;
    /// What 1 on the axis stands for.
    Duration m_unit{1};
};

} // namespace schedlab
