#pragma once

#include "views/compare/comparison_models.h"

#include <QSplitter>

class QTableView;
class QTabWidget;

namespace schedlab {

class CyclePair;
class SidesPlot;

/// All that lies under the verdict: the figures, the plots, and the pods that moved with their cycles.
class ComparisonResults final : public QSplitter {
    Q_OBJECT
public:
    ComparisonResults();

    /// It may be null. The pods that moved are those between the first side and `rival`.
    void setComparison(ComparisonPtr comparison, std::size_t rival);

signals:
    /// A click in the column of a side other than the first.
    void rivalPicked(std::size_t side);

private:
    struct Page {
        std::function<bool(const Comparison&)> applies;
        bool wasShown = false;
    };

    QTableView* makeTable(ComparisonModel* model, const QString& name);
    void addPage(QWidget* widget, const QString& title, std::function<bool(const Comparison&)> applies);
    void makePages();
    void showPages();

    QTabWidget* m_pageTabs;
    std::vector<Page> m_pages;
    std::vector<ComparisonModel*> m_models;
    std::vector<SidesPlot*> m_plots;
    QTableView* m_moved = nullptr;
    CyclePair* m_cycles;
    ComparisonPtr m_comparison;
    std::size_t m_rival = 1;
};

} // namespace schedlab
