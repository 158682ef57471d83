#include "views/compare/compare_tab.h"

#include "core/plugins/registry.h"
#include "core/questions/compare/comparison_words.h"
#include "core/questions/compare/release_sides.h"
#include "core/report/comparison_report.h"
#include "views/compare/comparison_results.h"
#include "views/compare/side_choice.h"
#include "views/compare/tune_bar.h"
#include "views/profiles/config_session.h"
#include "views/profiles/export_dialog.h"
#include "views/shell/shell.h"
#include "views/shell/wide_page.h"
#include "views/theme/text.h"
#include "views/theme/theme.h"
#include "views/widgets/common.h"
#include "views/widgets/save_file.h"
#include "views/workspace/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

#include <fmt/ranges.h>

namespace schedlab {
namespace {

struct CompareOutcome {
    ComparisonPtr comparison;
    /// Those of the sides' releases.
    Diagnostics problems;
};

/// `versions` has one for each contender; an empty one leaves it on the inputs' release.
CompareOutcome compareOnReleases(const Inputs& inputs, std::vector<Contender> contenders,
                                 const std::vector<std::string>& versions, const CompareOptions& options,
                                 const RunControl& control) {
    CompareOutcome outcome;
    for (std::size_t side = 0; side < contenders.size(); ++side) {
        if (versions[side].empty())
            continue;
        Contender& contender = contenders[side];
        Diagnostics found = moveToRelease(contender, inputs, {versions[side], inputs.release.featureGates()});
        std::ranges::move(
            config::problemsOn(contender.config, pluginCatalog(inputs.scenario.plugins, *contender.release)),
            std::back_inserter(found));
        for (Diagnostic& problem : found) {
            problem.message = fmt::format("on {}: {}", versions[side], problem.message);
            outcome.problems.push_back(std::move(problem));
        }
    }
    if (!hasErrors(outcome.problems))
        if (std::optional<Comparison> comparison = compareConfigs(inputs, std::move(contenders), options, control))
            outcome.comparison = std::make_shared<const Comparison>(std::move(*comparison));
    return outcome;
}

/// Its own, and what its runs found that the Problems panel does not show, such as an extender that is not called.
QStringList warningsOfComparison(const Comparison& comparison, const Diagnostics& shown) {
    QStringList lines;
    for (const std::string& warning : comparison.warnings)
        lines << qs(warning);
    for (const ComparedSide& side : comparison.sides)
        for (const Diagnostic& problem : side.run->diagnostics)
            if (problem.severity != Severity::Notice && std::ranges::find(shown, problem) == shown.end())
                lines << qs(fmt::format("under {}: {}", side.label, problem.message));
    return lines;
}

QString sentencesText(const std::vector<std::string>& sentences) {
    return qs(fmt::to_string(fmt::join(sentences, " ")));
}

} // namespace

CompareTab::CompareTab(Shell& shell, ConfigSession& session)
    : m_shell(shell),
      m_workspace(shell.workspace()),
      m_session(session),
      m_sideGrid(new QGridLayout),
      m_addSide(new QPushButton(tr("&Add a Side"))),
      m_seeds(new QSpinBox),
      m_afresh(new QCheckBox(tr("Reschedule placed pods"))),
      m_anyName(new QCheckBox(tr("Any schedulerName"))),
      m_tune(new TuneBar),
      m_adopt(new QPushButton),
      m_export(new QPushButton),
      m_headline(makeLabel("compareHeadline")),
      m_details(makeLabel("compareDetails")),
      m_tuned(makeLabel("tuned", "caption")),
      m_stop(new QPushButton),
      m_warning(makeLabel({}, "banner")),
      m_results(new ComparisonResults) {
    makeWidePage(shell, this);
    m_sideGrid->setContentsMargins(10, 6, 8, 0);
    m_sideGrid->setHorizontalSpacing(12);
    m_sideGrid->setVerticalSpacing(4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_sideGrid);
    layout->addLayout(makeOptions());
    layout->addLayout(makeVerdict());
    layout->addWidget(m_warning);
    layout->addWidget(m_results, 1);
    addSide();
    setFocusProxy(&addSide());
    addCommands();

    m_progressTimer.setInterval(150);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] {
        m_headline->setText(
            tr("Comparing: %1 of %2 runs\u2026").arg(*m_runsDone).arg(m_sides.size() * m_seeds->value()));
        m_details->clear();
        m_results->setEnabled(false);
        m_stop->show();
    });
    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (!m_job.isBusy())
            return start();
        m_job.cancel();
        showResult(nullptr);
    });
    connect(m_results, &ComparisonResults::rivalPicked, this, &CompareTab::setRival);
    connect(&m_workspace, &Workspace::inputRunChanged, this, [this] {
        m_tune->cancel();
        m_tuned->hide();
        invalidate();
    });
    showResult(nullptr);
}

QLayout* CompareTab::makeOptions() {
    m_seeds->setAccessibleName(tr("Seeds"));
    m_seeds->setToolTip(tr("Each config runs under this many seeds, so that luck in ties is not taken for an effect."));
    m_seeds->setRange(1, 100);
    m_seeds->setValue(CompareOptions{}.seeds);
    m_seeds->setKeyboardTracking(false);
    m_afresh->setToolTip(tr("Takes the pods off their nodes first, so that a dump can serve as the workload."));
    m_anyName->setToolTip(
        tr("A config's first profile also serves default-scheduler and the other configs' profile names."));
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 6, 8, 6);
    bar->setSpacing(8);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_addSide, new QLabel(tr("Seeds")), m_seeds, m_afresh, m_anyName})
        bar->addWidget(widget);
    bar->addStretch();
    bar->addWidget(m_tune);
    connect(m_addSide, &QPushButton::clicked, this, [this] {
        addSide().setFocus();
        invalidate();
    });
    connect(m_seeds, &QSpinBox::valueChanged, this, &CompareTab::invalidate);
    for (QCheckBox* option : {m_afresh, m_anyName})
        connect(option, &QCheckBox::toggled, this, &CompareTab::invalidate);
    connect(m_tune, &TuneBar::startAsked, this,
            [this] { m_tune->start(m_workspace.inputRun(), m_afresh->isChecked()); });
    connect(m_tune, &TuneBar::finished, this, &CompareTab::takeTuning);
    return bar;
}

QLayout* CompareTab::makeVerdict() {
    theme::onChange(this, [this] { m_headline->setFont(theme::font(1.1, QFont::DemiBold)); });
    m_tuned->hide();
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    for (QLabel* label : {m_headline, m_details, m_tuned})
        words->addWidget(label);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 2, 8, 8);
    row->setSpacing(6);
    row->addLayout(words, 1);
    for (QPushButton* button : {m_stop, m_adopt, m_export})
        row->addWidget(button, 0, Qt::AlignTop);
    return row;
}

void CompareTab::addCommands() {
    m_adopt->setToolTip(tr("Makes it the open config, and shows it under Profiles. Undo takes it back."));
    m_export->setProperty("role", "primary");
    connect(m_adopt, &QPushButton::clicked, this, &CompareTab::useRival);
    connect(m_export, &QPushButton::clicked, this, [this] {
        const ConfigChoice::Choice choice = m_sides[m_rival]->config().choice();
        const Release ofInput = m_workspace.inputRun() ? m_workspace.inputRun()->inputs.release : Release();
        const Release release = Release::nearest(m_sides[m_rival]->version()).value_or(ofInput);
        (new ExportDialog(choice.configuration, choice.written, release, window()))->open();
    });
    m_saveReport = m_shell.addCommand(MenuGroup::FileShare, tr("Save Comparison as HTML\u2026"), {}, [this] {
        askAndSave(this, "comparison", tr("HTML report (*.html)"),
                   [comparison = m_comparison] { return comparisonHtml(*comparison); });
    });
    QMenu* menu = m_shell.addSubmenu(MenuGroup::WhatIfQuestions, tr("&Compare Configs"));
    const std::initializer_list<std::pair<QAbstractButton*, QString>> entries{
        {m_addSide, m_addSide->text()},
        {m_afresh, m_afresh->text()},
        {m_anyName, m_anyName->text()},
        {&m_tune->button(), tr("&Tune a Profile")},
        {m_adopt, tr("&Use the Compared Config")},
        {m_export, tr("E&xport the Compared Config\u2026")}};
    for (const auto& [button, text] : entries) {
        QAction* action = menu->addAction(text, this, [this, pressed = button] {
            m_shell.showTab(this);
            pressed->click();
        });
        action->setCheckable(button->isCheckable());
        connect(button, &QAbstractButton::toggled, action, &QAction::setChecked);
    }
}

SideChoice& CompareTab::addSide() {
    SideChoice* side = m_sides.emplace_back(new SideChoice(m_session));
    connect(side, &SideChoice::changed, this, &CompareTab::invalidate);
    connect(side, &SideChoice::removalAsked, this, [this, side] { removeSide(side); });
    connect(&side->config(), &ConfigChoice::failed, this, &CompareTab::showWarning);
    arrangeSides();
    return *side;
}

void CompareTab::removeSide(SideChoice* side) {
    std::erase(m_sides, side);
    if (side == m_tunedSide)
        m_tunedSide = nullptr;
    m_sideGrid->removeWidget(side);
    side->hide();
    side->deleteLater();
    setFocusProxy(m_sides[1]);
    arrangeSides();
    showResult(nullptr);
    invalidate();
}

void CompareTab::arrangeSides() {
    constexpr int columns = 3;
    for (SideChoice* side : m_sides)
        m_sideGrid->removeWidget(side);
    for (int index = 0; index < std::ssize(m_sides); ++index) {
        m_sides[index]->setPosition(static_cast<std::size_t>(index), m_sides.size() > 2);
        m_sideGrid->addWidget(m_sides[index], index / columns, index % columns);
    }
    m_sideGrid->setColumnStretch(columns, 1);
}

/// Sides that the user has not picked: the open config against the default one, then the presets that suit the cluster.
void CompareTab::suggestSides() {
    std::vector<std::string> suggestions{"", "default"};
    if (m_session.configuration() == config::defaultConfiguration())
        suggestions.pop_back();
    else
        std::ranges::reverse(suggestions);
    std::ranges::copy(presetsWorthComparing(m_workspace.inputRun()->inputs), std::back_inserter(suggestions));
    // A side on another release asks what an upgrade changes, so all keep the open config.
    if (std::ranges::any_of(m_sides, [](const SideChoice* side) { return !side->version().empty(); }))
        suggestions.clear();
    suggestions.resize(m_sides.size());
    for (std::size_t side = 0; side < m_sides.size(); ++side)
        m_sides[side]->config().suggest(suggestions[side]);
}

void CompareTab::takeTuning(const Tuning& tuning) {
    m_tuned->setText(sentencesText(describe(tuning)));
    m_tuned->show();
    if (!tuning.isChanged)
        return;
    if (!m_tunedSide)
        m_tunedSide = &addSide();
    m_tunedSide->config().addAndPick(tr("Tuned for %1").arg(qs(infoOf(tuning.figure).phrase)),
                                     {tuning.config, m_session.reading().written, true});
}

void CompareTab::setRival(std::size_t side) {
    m_rival = side;
    const ConfigChoice& config = m_sides[side]->config();
    const bool isTuned = config.choice().isTuned;
    m_adopt->setText(isTuned ? tr("&Open Tuned Profile") : tr("&Use %1").arg(qs(sideLetter(side))));
    m_adopt->setEnabled(!config.isOpenConfig());
    m_export->setText(tr("E&xport %1\u2026").arg(qs(sideLetter(side))));
    m_results->setComparison(m_comparison, side);
}

void CompareTab::useRival() {
    const ConfigChoice& config = m_sides[m_rival]->config();
    if (m_session.replace(tr("Use Config %1").arg(qs(sideLetter(m_rival))), config.choice().configuration))
        m_shell.showTab(tr("Profiles"));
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
    m_tune->setEnabled(m_workspace.inputRun() != nullptr);
    if (!m_workspace.inputRun()) {
        m_job.cancel();
        showResult(nullptr);
    } else if (isVisible()) {
        start();
    }
}

void CompareTab::start() {
    if (!m_workspace.inputRun())
        return;
    suggestSides();
    m_runsDone = std::make_shared<std::atomic<std::size_t>>(0);
    const CompareOptions options{m_seeds->value(), m_afresh->isChecked(), m_anyName->isChecked()};
    std::vector<Contender> contenders;
    std::vector<std::string> versions;
    for (const SideChoice* side : m_sides) {
        contenders.push_back({side->config().currentText().toStdString(), side->config().choice().configuration});
        versions.push_back(side->version());
    }
    m_job.start(
        [run = m_workspace.inputRun(), contenders, versions, options,
         runsDone = m_runsDone](const std::stop_token& stop) {
            const RunControl control{stop, [&](std::size_t done, std::size_t /*left*/) { *runsDone = done; }};
            return compareOnReleases(run->inputs, contenders, versions, options, control);
        },
        [this](CompareOutcome outcome) { showResult(std::move(outcome.comparison), outcome.problems); });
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

void CompareTab::showResult(ComparisonPtr comparison, const Diagnostics& problems) {
    setWorking(false);
    ComparisonPtr previous = std::exchange(m_comparison, std::move(comparison));
    m_isOutdated = !m_comparison;
    m_results->setEnabled(true);
    m_tune->setEnabled(m_workspace.inputRun() != nullptr);
    m_saveReport->setEnabled(m_comparison != nullptr);
    m_stop->setVisible(!m_comparison && m_workspace.inputRun());
    const ComparisonVerdict verdict = m_comparison ? verdictOf(*m_comparison) : ComparisonVerdict();
    const auto tuned = static_cast<std::size_t>(std::ranges::find(m_sides, m_tunedSide.data()) - m_sides.begin());
    setRival(std::max<std::size_t>(
        m_comparison && tuned < m_comparison->sides.size() ? tuned : verdict.winner.value_or(1), 1));
    releaseInBackground(std::move(previous)); // Only now have the views let go of it.

    m_details->setText(sentencesText(verdict.details));
    m_headline->setText(m_comparison              ? qs(verdict.summary)
                        : !m_workspace.inputRun() ? tr("Open a workload to compare configs on it.")
                        : hasErrors(problems)     ? tr("A side cannot run on its release.")
                                                  : tr("The comparison was cancelled."));
    QStringList warnings = m_comparison ? warningsOfComparison(*m_comparison, m_workspace.problems()) : QStringList();
    for (const Diagnostic& problem : problems)
        warnings.insert(problem.severity == Severity::Error ? 0 : warnings.size(), qs(problem.message));
    constexpr qsizetype mostLines = 4;
    showWarning(warnings.mid(0, mostLines).join('\n'));
    if (m_comparison)
        m_tune->offer(m_comparison->relevantMetrics());
}

void CompareTab::showWarning(const QString& text) {
    m_warning->setText(text);
    m_warning->setVisible(!text.isEmpty());
}

void installCompareTab(Shell& shell, ConfigSession& session) {
    shell.addTab(new CompareTab(shell, session), CompareTab::tr("Compare"));
}

} // namespace schedlab
