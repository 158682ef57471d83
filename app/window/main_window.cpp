#include "app/window/main_window.h"

#include "views/cluster/cluster_tab.h"
#include "views/compare/compare_tab.h"
#include "views/cycle/cycle_tab.h"
#include "views/declared/declared_plugins.h"
#include "views/extenders/extender_views.h"
#include "views/files/editing_commands.h"
#include "views/help/help_window.h"
#include "views/lessons/lessons.h"
#include "views/live/live_commands.h"
#include "views/player/player.h"
#include "views/problems/problem_list.h"
#include "views/profiles/profiles_tab.h"
#include "views/share/share_commands.h"
#include "views/shell/commands.h"
#include "views/theme/theme.h"
#include "views/why/what_if_commands.h"
#include "views/why/why_panel.h"
#include "views/yaml/yaml_tab.h"

#include <QApplication>
#include <QDockWidget>
#include <QScreen>
#include <QSettings>

namespace schedlab {

MainWindow::MainWindow(Workspace& workspace) : Shell(workspace) {
    setWindowIcon(QIcon(":/resources/schedlab.svg"));
    // Tabs, panels, buttons and the entries of a menu group stand in the order of these lines.
    installFileCommands(*this);
    installSaving(*this);
    installUndo(*this);
    installDiskWatch(*this);
    installRecovery(*this);
    installRunCommands(*this);
    installStatusBar(*this);
    installCycleViews(*this, installPlayer(*this));
    installClusterTab(*this);
    installProfilesTab(*this);
    installDeclaredPlugins(*this);
    installCompareTab(*this);
    installYamlTab(*this);
    installProblems(*this);
    installWhyPanel(*this);
    installWhatIfCommands(*this);
    installShareCommands(*this);
    installExtenderViews(*this);
    installLessons(*this);
    installLive(*this);
    installLookCommands(*this);
    installHelp(*this);

    m_defaultLayout = saveState();
    addCommand(MenuGroup::ViewPanels, tr("Reset Layout"), {}, [this] { resetLayout(); });
    resize(QSize(1600, 900).boundedTo(screen()->availableSize()).expandedTo({1024, 640}));
    findChild<CycleTab*>()->setFocus();
}

void MainWindow::resetLayout() {
    restoreState(m_defaultLayout);
    fitPanels();
}

// The panels' widths depend on the window's, which is known only now.
void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    if (!std::exchange(m_arePanelsSized, true))
        QMetaObject::invokeMethod(this, &MainWindow::fitPanels, Qt::QueuedConnection);
}

void MainWindow::fitPanels() {
    for (QDockWidget* panel : findChildren<QDockWidget*>())
        if (const Qt::DockWidgetArea area = dockWidgetArea(panel);
            panel->isVisible() && area != Qt::BottomDockWidgetArea)
            resizeDocks({panel},
                        {area == Qt::LeftDockWidgetArea ? std::max(theme::scaled(206), width() * 14 / 100)
                                                        : std::max(theme::scaled(290), width() * 23 / 100)},
                        Qt::Horizontal);
}

void MainWindow::rememberLayout() {
    const QSettings saved;
    const bool fillsScreen = height() >= screen()->availableSize().height();
    if (!restoreGeometry(saved.value("window/geometry").toByteArray()) && fillsScreen)
        setWindowState(Qt::WindowMaximized); // Or the title bar would push the status bar off the screen.
    m_arePanelsSized = restoreState(saved.value("window/panels").toByteArray());
    findChild<QDockWidget*>(tr("Problems"))->hide(); // It opens by itself when there are any.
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
