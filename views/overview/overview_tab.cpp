#include "views/overview/overview_tab.h"

#include "views/overview/pool_map.h"
#include "views/overview/survey.h"
#include "views/overview/workload_list.h"
#include "views/shell/shell.h"
#include "views/shell/wide_page.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QLabel>
#include <QShowEvent>

namespace schedlab {
namespace {

QString totalsText(const Estate& estate) {
    const QString trouble = estate.troubled == 0 ? OverviewTab::tr("none") : numberText(estate.troubled);
    return OverviewTab::tr("%1 in %2 · %3, %4 in trouble")
        .arg(countText(estate.nodes.size(), "node"), countText(estate.pools.size(), "pool"),
             countText(estate.workloads.size(), "workload"), trouble);
}

} // namespace

OverviewTab::OverviewTab(Workspace& workspace, Survey& survey)
    : m_survey(survey),
      m_headline(makeLabel("overviewHeadline", "", Qt::RichText)),
      m_map(new PoolMap(workspace, survey)),
      m_legend(makeLabel("overviewLegend", "caption", Qt::RichText)),
      m_totals(makeLabel("overviewTotals", "caption")) {
    m_totals->setWordWrap(false);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_legend, 1);
    footer->addWidget(m_totals);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 6);
    layout->setSpacing(4);
    layout->addWidget(m_headline);
    layout->addWidget(m_map, 1);
    layout->addLayout(footer);
    setFocusProxy(m_map);

    const auto request = [this] {
        if (isVisible())
            m_survey.request();
    };
    connect(&workspace, &Workspace::inputRunChanged, this, request, Qt::QueuedConnection);
    connect(&workspace, &Workspace::hidesFutureChanged, this, request);
    connect(&survey, &Survey::overviewChanged, this, &OverviewTab::refresh);
    theme::onChange(this, [this] {
        // Two lines are kept free, so that the map does not jump from workload to workload.
        m_headline->setMinimumHeight(2 * QFontMetrics(theme::font(1.04)).lineSpacing());
        refresh();
    });
}

void OverviewTab::refresh() {
    const theme::Colors& colors = theme::colors();
    const EstatePtr& estate = m_survey.estate();
    QString headline;
    if (const std::optional<WorkloadRef>& workload = m_survey.selected()) {
        const QString asks = m_survey.overview() ? escaped(m_survey.overview()->asks) : QString();
        headline = "<b>" + escaped(workload->ns) + '/' + escaped(workload->name) + "</b> &nbsp;" +
                   colored(colors.mutedText, asks);
    } else if (estate && !estate->nodes.empty()) {
        headline =
            tr("There are no workloads. Add a pod, or choose What If > Apply Manifests, to see where they would go.");
    }
    m_headline->setText(headline);
    const bool hasNodes = estate && !estate->nodes.empty();
    const QString load = m_map->poolLayout().hasNames ? tr("Bars: requested CPU, memory, GPUs")
                                                      : tr("A square is a node, shaded by its requests");
    m_legend->setText(hasNodes ? colored(m_map->poolLayout().hasNames ? colors.accent : colors.text, "●") +
                                     tr(" Its pods &nbsp; ") + load
                               : QString());
    m_totals->setText(hasNodes ? totalsText(*estate) : QString());
}

void OverviewTab::showEvent(QShowEvent* event) {
    m_survey.request();
    if (!event->spontaneous())
        emit shownChanged(true);
}

void OverviewTab::hideEvent(QHideEvent* event) {
    if (!event->spontaneous())
        emit shownChanged(false);
}

OverviewTab& installOverview(Shell& shell, Survey& survey) {
    auto* tab = new OverviewTab(shell.workspace(), survey);
    shell.addTab(tab, OverviewTab::tr("Overview"));
    auto* list = new WorkloadList(survey);
    giveOwnPanel(shell, tab, shell.addPanel(list, OverviewTab::tr("Workloads"), Qt::LeftDockWidgetArea));
    QObject::connect(list, &WorkloadList::cycleRequested, &shell, [&shell, &survey] {
        survey.selectItsPod();
        shell.showTab(OverviewTab::tr("Cycle"));
        shell.focusCurrentTab();
    });
    shell.addCommand(MenuGroup::ViewGoTo, OverviewTab::tr("Go to the &Workloads"), QKeySequence("Ctrl+Shift+W"),
                     [&shell, tab, list] {
                         shell.showTab(tab);
                         list->setFocus();
                     });
    return *tab;
}

} // namespace schedlab
