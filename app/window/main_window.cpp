#include "app/window/main_window.h"

#include "core/questions/overview/overview.h"
#include "views/cluster/cluster_tab.h"
#include "views/compare/compare_tab.h"
#include "views/cycle/cycle_tab.h"
#include "views/declared/declared_plugins.h"
#include "views/extenders/extender_views.h"
#include "views/files/editing_commands.h"
#include "views/help/help_window.h"
#include "views/lessons/lessons.h"
#include "views/live/live_commands.h"
#include "views/overview/overview_tab.h"
#include "views/overview/search.h"
#include "views/overview/survey.h"
#include "views/player/player.h"
#include "views/problems/problem_list.h"
#include "views/profiles/profiles_tab.h"
#include "views/share/share_commands.h"
#include "views/shell/commands.h"
#include "views/shell/start_bar.h"
#include "views/theme/theme.h"
#include "views/time/time_tab.h"
#include "views/why/what_if_commands.h"
#include "views/why/why_panel.h"
#include "views/workspace/document_host.h"
#include "views/yaml/yaml_tab.h"

#include <QApplication>
#include <QDockWidget>
#include <QScreen>
#include <QSettings>

namespace schedlab {

MainWindow::MainWindow(Workspace& workspace) : Shell(workspace) {
    setWindowIcon(QIcon(":/resources/schedlab.svg"));
    installFeatures();
    showTab(tr("Cycle"));
    focusCurrentTab();
    m_defaultLayout = saveState();
    addCommand(MenuGroup::ViewPanels, tr("Reset Layout"), {}, [this] { resetLayout(); });
    resize(QSize(1600, 900).boundedTo(screen()->availableSize()).expandedTo({1024, 640}));
    connect(&workspace, &Workspace::inputRunChanged, this, &MainWindow::chooseFirstTab);
}

// Tabs, panels, buttons and the entries of a menu group stand in the order of these lines.
void MainWindow::installFeatures() {
    Survey& survey = *new Survey(workspace(), this);
    installFileCommands(*this);
    installSaving(*this);
    installUndo(*this);
    installDiskWatch(*this);
    installRecovery(*this);
    installRunCommands(*this);
    installStatusBar(*this);
    const OverviewTab& overview = installOverview(*this, survey);
    installCycleViews(*this, installPlayer(*this));
    installTimeTab(*this);
    installClusterTab(*this);
    ProfilesTab& profiles = installProfilesTab(*this);
    installDeclaredPlugins(*this, profiles);
    installCompareTab(*this, profiles.session());
    installYamlTab(*this);
    m_problems = &installProblems(*this);
    WhyPanel& why = installWhyPanel(*this, survey);
    connect(&overview, &OverviewTab::shownChanged, &why, &WhyPanel::setAboutWorkload);
    installWhatIfCommands(*this, survey);
    installShareCommands(*this, why);
    installExtenderViews(*this);
    installLessons(*this);
    m_live = &installLive(*this);
    installWhatIfBar(*this);
    installSearch(*this, survey);
    installReleaseSelector(*this);
    installLookCommands(*this);
    installHelp(*this);
}

void MainWindow::chooseFirstTab() {
    const RunPtr& run = workspace().inputRun();
    if (std::exchange(m_hasRun, run != nullptr) || !run)
        return;
    const bool isCluster = isWholeCluster(*run);
    // Any real cluster has a few warnings. The status bar counts them, and the map needs the room.
    if (isCluster && !hasErrors(workspace().problems()))
        m_problems->hide();
    const QString current = currentTabTitle();
    if (!std::exchange(m_keepsTab, false) && (current == tr("Overview") || current == tr("Cycle")))
        showTab(isCluster ? tr("Overview") : tr("Cycle"));
}

void MainWindow::welcome() {
    const auto writeProfile = [this] {
        showTab(tr("Profiles"));
        focusCurrentTab();
    };
    const auto takeLesson = [this] {
        if (mayDiscard())
            openSample(*this, builtInLessons().front().path);
    };
    showStartBar(*this, {{"lesson", tr("Take a lesson"), tr("See how a pod gets its node"), takeLesson},
                         {"open", tr("Open files"), tr("Manifests or a kubectl dump"), [this] { askAndOpen(*this); }},
                         {"connect", tr("Connect"), tr("Read your cluster, change nothing"),
                          [this] { askAndConnect(*this, *m_live); }},
                         {"profile", tr("Write a profile"), tr("Configure the scheduler"), writeProfile}});
}

// The layouts are those of the Cycle tab, from which the other tabs put panels aside.
void MainWindow::resetLayout() {
    const QString tab = currentTabTitle();
    showTab(tr("Cycle"));
    restoreState(m_defaultLayout);
    fitPanels();
    showTab(tab);
}

// The panels' widths depend on the window's, which is known only now.
void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    if (!std::exchange(m_arePanelsSized, true))
        QMetaObject::invokeMethod(this, &MainWindow::fitPanels, Qt::QueuedConnection);
}

void MainWindow::fitPanels() {
    const auto fit = [this](Qt::DockWidgetArea area, int least, int percent) {
        for (QDockWidget* panel : panels(area))
            if (panel->isVisible())
                resizeDocks({panel}, {std::max(theme::scaled(least), width() * percent / 100)}, Qt::Horizontal);
    };
    fit(Qt::LeftDockWidgetArea, 206, 16);
    fit(Qt::RightDockWidgetArea, 290, 24);
}

void MainWindow::rememberLayout() {
    const QSettings saved;
    const bool fillsScreen = height() >= screen()->availableSize().height();
    if (!restoreGeometry(saved.value("window/geometry").toByteArray()) && fillsScreen)
        setWindowState(Qt::WindowMaximized); // Or the title bar would push the status bar off the screen.
    m_arePanelsSized = restoreState(saved.value("window/panels").toByteArray());
    m_problems->hide(); // It opens by itself when there are any.
    connect(this, &Shell::closing, this, [this] {
        QSettings settings;
        settings.setValue("window/geometry", saveGeometry());
        settings.setValue("window/panels", saveState());
    });
}

void MainWindow::settle() {
    // Painting can ask for more work, and a result can queue a redraw, so it takes several quiet rounds.
    for (int quietRounds = 0; quietRounds < 4;) {
        QApplication::processEvents(isBusy() ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
        quietRounds = isBusy() ? 0 : quietRounds + 1;
    }
}

} // namespace schedlab
