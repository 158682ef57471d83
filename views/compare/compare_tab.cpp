#include "views/compare/compare_tab.h"

#include "core/framework/gpus.h"
#include "core/questions/compare/comparison_words.h"
#include "core/report/comparison_report.h"
#include "views/compare/config_choice.h"
#include "views/compare/cycle_pair.h"
#include "views/compare/usage_plot.h"
#include "views/profiles/export_dialog.h"
#include "views/profiles/profiles_tab.h"
#include "views/shell/shell.h"
#include "views/shell/wide_page.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/widgets/save_file.h"
#include "views/workspace/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTabWidget>
#include <QTableView>

namespace schedlab {
namespace {

constexpr int gpuPlotTab = 0;

/// Keeps neighbouring columns apart, as the tables have no grid lines.
class RoomyCellDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(theme::scaled(12), 0);
    }
};

bool offersNvidiaGpus(const Inputs& inputs) {
    return std::ranges::any_of(inputs.objects, [](const ObjectPtr& object) {
        const Node* node = objectCast<Node>(object.get());
        return node && node->allocatable.contains(usualGpu());
    });
}

/// Its own, and what its runs found that the Problems panel does not show, such as an extender that is not called.
QString warningsOfComparison(const Comparison& comparison, const Diagnostics& shown) {
    constexpr qsizetype mostLines = 4;
    QStringList lines;
    for (const std::string& warning : comparison.warnings)
        lines << qs(warning);
    for (std::size_t side = 0; side < 2; ++side)
        for (const Diagnostic& problem : comparison.sides[side].run->diagnostics)
            if (lines.size() < mostLines && problem.severity != Severity::Notice &&
                std::ranges::find(shown, problem) == shown.end())
                lines << qs(fmt::format("under {}: {}", "AB"[side], problem.message));
    return lines.join('\n');
}

QSplitter* splitBetween(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstPercent) {
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes({firstPercent * 100, (100 - firstPercent) * 100});
    return splitter;
}

} // namespace

CompareTab::CompareTab(Shell& shell, ConfigSession& session)
    : m_workspace(shell.workspace()),
      m_session(session),
      m_sides{new ConfigChoice("A", session), new ConfigChoice("B", session)},
      m_seeds(new QSpinBox),
      m_afresh(new QCheckBox(tr("Schedule placed pods afresh"))),
      m_anyName(new QCheckBox(tr("Any schedulerName"))),
      m_adopt(new QPushButton(tr("&Use B"))),
      m_export(new QPushButton(tr("E&xport B…"))),
      m_headline(makeLabel("compareHeadline")),
      m_stop(new QPushButton),
      m_warning(makeLabel({}, "banner")),
      m_plotTabs(new QTabWidget),
      m_cycles(new CyclePair) {
    makeWidePage(shell, this);
    setFocusProxy(m_sides[1]);
    theme::onChange(this, [this] { m_headline->setFont(theme::font(1.1, QFont::DemiBold)); });
    auto* answer = new QHBoxLayout;
    answer->setContentsMargins(10, 2, 8, 8);
    answer->setSpacing(6);
    answer->addWidget(m_headline, 1);
    for (QPushButton* button : {m_stop, m_adopt, m_export})
        answer->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeBar());
    layout->addLayout(answer);
    layout->addWidget(m_warning);
    layout->addWidget(m_results = makeResults(), 1);
    addCommands(shell);

    m_progressTimer.setInterval(150);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] {
        m_headline->setText(tr("Comparing: run %1 of %2\u2026").arg(*m_runsDone + 1).arg(2 * m_seeds->value()));
        m_results->setEnabled(false);
        m_stop->show();
    });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (!m_job.isBusy())
            return start();
        m_job.cancel();
        showResult(nullptr);
    });
    connect(&m_workspace, &Workspace::runChanged, this, &CompareTab::invalidate);
    showResult(nullptr);
}

QLayout* CompareTab::makeBar() {
    m_seeds->setAccessibleName(tr("Seeds"));
    m_seeds->setToolTip(tr("Each config runs under this many seeds, so that luck in ties is not taken for an effect."));
    m_seeds->setRange(1, 100);
    m_seeds->setValue(CompareOptions{}.seeds);
    m_seeds->setKeyboardTracking(false);
    m_afresh->setToolTip(tr("Takes the pods off their nodes first, so that a dump can serve as the workload."));
    m_anyName->setToolTip(
        tr("A config's first profile also serves default-scheduler and the other config's profile names."));
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 6, 8, 6);
    bar->setSpacing(6);
    for (std::size_t side = 0; side < 2; ++side) {
        bar->addWidget(new QLabel(side == 0 ? "<b>A</b>" : "<b>B</b>"));
        bar->addWidget(m_sides[side]);
        bar->addSpacing(6);
        connect(m_sides[side], &ConfigChoice::picked, this, &CompareTab::invalidate);
        connect(m_sides[side], &ConfigChoice::failed, this, &CompareTab::showWarning);
    }
    bar->addWidget(new QLabel(tr("Seeds")));
    bar->addWidget(m_seeds);
    connect(m_seeds, &QSpinBox::valueChanged, this, &CompareTab::invalidate);
    for (QCheckBox* option : {m_afresh, m_anyName}) {
        bar->addSpacing(6);
        bar->addWidget(option);
        connect(option, &QCheckBox::toggled, this, &CompareTab::invalidate);
    }
    bar->addStretch();
    return bar;
}

void CompareTab::addCommands(Shell& shell) {
    m_adopt->setToolTip(tr("Makes B the open config, to go on editing it under Profiles. Undo takes it back."));
    m_export->setProperty("role", "primary");
    connect(m_adopt, &QPushButton::clicked, this, [this] {
        if (!m_sides[1]->isOpenConfig())
            m_session.replace(tr("Use Config B"), m_sides[1]->choice().configuration);
    });
    connect(m_export, &QPushButton::clicked, this, [this] {
        const ConfigChoice::Choice choice = m_sides[1]->choice();
        (new ExportDialog(choice.configuration, choice.written, window()))->open();
    });
    m_saveReport =
        shell.addCommand(MenuGroup::FileShare, tr("Save Comparison as HTML\u2026"), {}, [this] { saveReport(); });
    QMenu* menu = shell.addSubmenu(MenuGroup::WhatIfQuestions, tr("&Compare Configs"));
    for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{m_afresh, m_anyName, m_adopt, m_export}) {
        QAction* action = menu->addAction(button->text(), this, [this, button, &shell] {
            shell.showTab(this);
            button->click();
        });
        action->setCheckable(button->isCheckable());
        connect(button, &QAbstractButton::toggled, action, &QAction::setChecked);
    }
}

QTableView* CompareTab::makeTable(ComparisonModel* model, const QString& name) {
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

QWidget* CompareTab::makeResults() {
    m_plots = {new UsagePlot(tr("GPUs"), &NodeUsage::gpu), new UsagePlot(tr("CPU"), &NodeUsage::cpu),
               new UsagePlot(tr("memory"), &NodeUsage::memory)};
    m_plotTabs->setAccessibleName(tr("Use of nodes and zones"));
    m_plotTabs->addTab(m_plots[gpuPlotTab], tr("GPUs"));
    m_plotTabs->addTab(m_plots[1], tr("CPU"));
    m_plotTabs->addTab(m_plots[2], tr("Memory"));
    m_plotTabs->addTab(makeTable(new ZonesModel(this), tr("Zones")), tr("Zones"));

    m_moved = makeTable(new MovedPodsModel(this), tr("Pods that moved"));
    connect(m_moved->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { m_cycles->showPod(m_comparison, current.row()); });
    return splitBetween(Qt::Vertical,
                        splitBetween(Qt::Horizontal, makeTable(new MetricsModel(this), tr("Figures")), m_plotTabs, 38),
                        splitBetween(Qt::Horizontal, m_moved, m_cycles, 38), 52);
}

void CompareTab::showEvent(QShowEvent* /*event*/) {
    if (m_isOutdated)
        start();
}

void CompareTab::hideEvent(QHideEvent* /*event*/) {
    m_job.cancel();
    setWorking(false);
}

void CompareTab::invalidate() {
    m_isOutdated = true;
    m_saveReport->setEnabled(false);
    if (!m_workspace.run()) {
        m_job.cancel();
        showResult(nullptr);
    } else if (isVisible()) {
        start();
    }
}

void CompareTab::suggestSides() {
    const bool isTuned = m_session.configuration() != config::defaultConfiguration();
    m_sides[0]->suggest(isTuned ? "default" : "");
    m_sides[1]->suggest(isTuned                                       ? ""
                        : offersNvidiaGpus(m_workspace.run()->inputs) ? "gpu-bin-packing"
                                                                      : "cpu-bin-packing");
    m_adopt->setEnabled(!m_sides[1]->isOpenConfig());
}

void CompareTab::start() {
    if (!m_workspace.run())
        return;
    suggestSides();
    m_runsDone = std::make_shared<std::atomic<std::size_t>>(0);
    const CompareOptions options{m_seeds->value(), m_afresh->isChecked(), m_anyName->isChecked()};
    const std::array configs{m_sides[0]->choice().configuration, m_sides[1]->choice().configuration};
    m_job.start(
        [run = m_workspace.run(), configs, options,
         runsDone = m_runsDone](const std::stop_token& stop) -> ComparisonPtr {
            const RunControl control{stop, [&](std::size_t done, std::size_t /*left*/) { *runsDone = done; }};
            std::optional<Comparison> comparison = compareConfigs(run->inputs, configs, options, control);
            return comparison ? std::make_shared<const Comparison>(std::move(*comparison)) : nullptr;
        },
        [this](ComparisonPtr comparison) { showResult(std::move(comparison)); });
    setWorking(true);
}

/// Progress shows only after a moment, so that a quick comparison does not flicker.
void CompareTab::setWorking(bool working) {
    m_stop->setText(working ? tr("Cancel") : tr("Compare"));
    if (working)
        m_progressTimer.start();
    else
        m_progressTimer.stop();
}

void CompareTab::showResult(ComparisonPtr comparison) {
    setWorking(false);
    const int shownRow = m_moved->currentIndex().row();
    const std::string shownPod = shownRow < 0 ? std::string() : m_comparison->moved[shownRow].pod;
    const bool hadGpus = m_plotTabs->isTabVisible(gpuPlotTab);
    ComparisonPtr previous = std::exchange(m_comparison, std::move(comparison));
    m_isOutdated = !m_comparison;
    m_results->setEnabled(true);
    m_saveReport->setEnabled(m_comparison != nullptr);
    m_stop->setVisible(!m_comparison && m_workspace.run());
    for (ComparisonModel* model : findChildren<ComparisonModel*>())
        model->setComparison(m_comparison);
    for (UsagePlot* plot : m_plots)
        plot->setComparison(m_comparison);
    m_cycles->showPod(m_comparison, -1);
    releaseInBackground(std::move(previous)); // Only now have the views let go of it.
    if (!m_comparison) {
        m_headline->setText(m_workspace.run() ? tr("The comparison was cancelled.")
                                              : tr("Open a workload to compare two configs on it."));
        showWarning({});
        return;
    }
    m_headline->setText(qs(headlineOf(*m_comparison)));
    showWarning(warningsOfComparison(*m_comparison, m_workspace.problems()));
    const bool hasGpus = m_comparison->sides[0].summary.hasGpus();
    m_plotTabs->setTabVisible(gpuPlotTab, hasGpus);
    m_plotTabs->setTabVisible(m_plotTabs->count() - 1, !m_comparison->sides[0].summary.zones.empty());
    if (hasGpus && !hadGpus)
        m_plotTabs->setCurrentIndex(gpuPlotTab);
    const std::vector<MovedPod>& moved = m_comparison->moved;
    const auto kept = std::ranges::find(moved, shownPod, &MovedPod::pod);
    m_moved->setCurrentIndex(
        m_moved->model()->index(kept == moved.end() ? 0 : static_cast<int>(kept - moved.begin()), 0));
}

void CompareTab::saveReport() {
    const std::array names{m_sides[0]->currentText().toStdString(), m_sides[1]->currentText().toStdString()};
    askAndSave(this, "comparison", tr("HTML report (*.html)"),
               [comparison = m_comparison, names] { return comparisonHtml(*comparison, names); });
}

void CompareTab::showWarning(const QString& text) {
    m_warning->setText(text);
    m_warning->setVisible(!text.isEmpty());
}

void installCompareTab(Shell& shell) {
    shell.addTab(new CompareTab(shell, shell.findChild<ProfilesTab*>()->session()), CompareTab::tr("Compare"));
}

} // namespace schedlab
