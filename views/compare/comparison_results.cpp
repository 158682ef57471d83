#include "views/compare/comparison_results.h"

#include "core/questions/compare/comparison_words.h"
#include "core/questions/compare/release_sides.h"
#include "views/compare/cycle_pair.h"
#include "views/compare/sides_plots.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTabWidget>
#include <QTableView>

namespace schedlab {
namespace {

/// Keeps neighbouring columns apart, as the tables have no grid lines.
class RoomyCellDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(theme::scaled(12), 0);
    }
};

QSplitter* splitAcross(QWidget* left, QWidget* right) {
    constexpr int leftPercent = 46;
    auto* splitter = new QSplitter;
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setSizes({leftPercent * 100, (100 - leftPercent) * 100});
    return splitter;
}

std::function<bool(const Comparison&)> whereFigureCounts(Metric metric) {
    return [metric](const Comparison& comparison) {
        return std::ranges::count(comparison.relevantMetrics(), metric, &MetricInfo::metric) > 0;
    };
}

} // namespace

ComparisonResults::ComparisonResults() : QSplitter(Qt::Vertical), m_pageTabs(new QTabWidget), m_cycles(new CyclePair) {
    m_pageTabs->setAccessibleName(tr("Plots and tables"));
    QTableView* figures = makeTable(new MetricsModel(this), tr("Figures"));
    makePages();
    m_moved = makeTable(new MovedPodsModel(this), tr("Pods that moved"));
    addWidget(splitAcross(figures, m_pageTabs));
    addWidget(splitAcross(m_moved, m_cycles));
    setSizes({5600, 4400});
    connect(m_moved->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { m_cycles->showPod(m_comparison, m_rival, current.row()); });
    connect(figures->selectionModel(), &QItemSelectionModel::currentColumnChanged, this,
            [this](const QModelIndex& cell) {
                const auto side = static_cast<std::size_t>(std::max(cell.column() - 1, 0));
                if (m_comparison && side > 0 && side < m_comparison->sides.size() && side != m_rival)
                    emit rivalPicked(side);
            });
}

QTableView* ComparisonResults::makeTable(ComparisonModel* model, const QString& name) {
    m_models.push_back(model);
    auto* table = new QTableView;
    table->setAccessibleName(name);
    table->setModel(model);
    table->setItemDelegate(new RoomyCellDelegate(table));
    makeRowList(*table);
    table->setWordWrap(false);
    QHeaderView* header = table->horizontalHeader();
    header->setSectionsClickable(false);
    header->setResizeContentsPrecision(100);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setMinimumSectionSize(theme::scaled(52));
    header->setStretchLastSection(true);
    theme::onChange(table, [table] { table->verticalHeader()->setDefaultSectionSize(theme::scaled(22)); });
    return table;
}

void ComparisonResults::addPage(QWidget* widget, const QString& title, std::function<bool(const Comparison&)> applies) {
    m_pageTabs->setTabVisible(m_pageTabs->addTab(widget, title), false);
    m_pages.push_back({std::move(applies)});
}

void ComparisonResults::makePages() {
    addPage(makeTable(new TextTableModel(releaseTable, this), tr("What the releases differ in")), tr("Releases"),
            [](const Comparison& comparison) { return !releaseTable(comparison).empty(); });
    for (const TimeSeries& series : allTimeSeries()) {
        if (series.capacity) // It differs between configs only as the waits do.
            continue;
        addPage(m_plots.emplace_back(new OverTimePlot(series)), series.title, [&series](const Comparison& comparison) {
            return whereFigureCounts(series.isAboutGpus ? Metric::IdleGpuHours : Metric::WaitMean)(comparison);
        });
    }
    addPage(m_plots.emplace_back(new UsagePlot(tr("GPUs"), &NodeUsage::gpu)), tr("GPUs"),
            whereFigureCounts(Metric::StrandedGpus));
    addPage(m_plots.emplace_back(new UsagePlot(tr("CPU"), &NodeUsage::cpu)), tr("CPU"),
            whereFigureCounts(Metric::CpuUse));
    addPage(m_plots.emplace_back(new UsagePlot(tr("memory"), &NodeUsage::memory)), tr("Memory"),
            whereFigureCounts(Metric::MemoryUse));
    addPage(makeTable(new TextTableModel(zoneTable, this), tr("Zones")), tr("Zones"),
            whereFigureCounts(Metric::ZoneSkew));
}

/// The first of those that newly apply comes forward.
void ComparisonResults::showPages() {
    int newest = -1;
    for (int index = static_cast<int>(m_pages.size()) - 1; index >= 0; --index) {
        Page& page = m_pages[index];
        const bool applies = page.applies(*m_comparison);
        m_pageTabs->setTabVisible(index, applies);
        if (!std::exchange(page.wasShown, applies) && applies)
            newest = index;
    }
    if (newest >= 0)
        m_pageTabs->setCurrentIndex(newest);
}

void ComparisonResults::setComparison(ComparisonPtr comparison, std::size_t rival) {
    const int shownRow = m_moved->currentIndex().row();
    const std::string shownPod = shownRow < 0 ? std::string() : m_comparison->sides[m_rival].moved[shownRow].pod;
    const bool isNew = comparison != m_comparison;
    m_comparison = std::move(comparison);
    m_rival = rival;
    for (ComparisonModel* model : m_models)
        if (isNew || model == m_moved->model())
            model->setComparison(m_comparison, rival);
    for (SidesPlot* plot : m_plots)
        plot->setComparison(m_comparison);
    m_cycles->showPod(m_comparison, rival, -1);
    if (!m_comparison)
        return;
    showPages();
    const std::vector<MovedPod>& moved = m_comparison->sides[rival].moved;
    const auto kept = std::ranges::find(moved, shownPod, &MovedPod::pod);
    m_moved->setCurrentIndex(
        m_moved->model()->index(kept == moved.end() ? 0 : static_cast<int>(kept - moved.begin()), 0));
}

} // namespace schedlab
