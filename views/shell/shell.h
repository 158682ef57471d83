#pragma once

#include <QMainWindow>

#include <functional>
#include <map>

class QTabWidget;

namespace schedlab {

class Workspace;

/// The parts of the menus, in order. A menu shows once it has an entry.
enum class MenuGroup {
    FileNew,
    FileOpen,
    FileSave,
    FileShare,
    FileQuit,
    EditUndo,
    EditObjects,
    EditOther,
    RunForward,
    RunBack,
    RunPlay,
    RunOptions,
    WhatIfQuestions,
    WhatIfChanges,
    ViewTabs,
    ViewGoTo,
    ViewPanels,
    ViewCycle,
    ViewLook,
    Lessons,
    Help,
    HelpAbout,
};

/// The actions of Add share one button.
enum class ToolGroup { File, Step, Add, WhatIf, Search, Release };

/// The frame of the window. A feature is a function `installX(Shell&)` that adds its tabs, panels and actions;
/// app/window/main_window.cpp has a line for each.
class Shell : public QMainWindow {
    Q_OBJECT
public:
    explicit Shell(Workspace& workspace);

    Workspace& workspace() const { return m_workspace; }

    /// The title, in any case, is also its name for `--tab`. Its entry in the View menu also gives it the focus.
    void addTab(QWidget* page, const QString& title);
    void showTab(QWidget* page);
    /// False when there is no such tab.
    bool showTab(const QString& title);
    QStringList tabTitles() const;
    QString currentTabTitle() const;
    void focusCurrentTab();

    /// A dock with an entry in the View menu. Its heading follows the widget's windowTitle, if that is set.
    QDockWidget* addPanel(QWidget* content, const QString& title, Qt::DockWidgetArea area);
    /// Those that are in these areas now, hidden ones too, in the order in which they were added.
    QList<QDockWidget*> panels(Qt::DockWidgetAreas areas = Qt::AllDockWidgetAreas) const;
    /// False when there is no panel with this title, in any case.
    bool showPanel(const QString& title);
    /// A command that shows the panel, and then calls `focus`.
    void addPanelShortcut(QDockWidget* panel, const QString& text, const QKeySequence& shortcut,
                          const std::function<void()>& focus);

    QAction* addCommand(MenuGroup group, const QString& text, const QKeySequence& shortcut,
                        const std::function<void()>& run);
    void addToMenu(MenuGroup group, QAction* action);
    QMenu* addSubmenu(MenuGroup group, const QString& title);
    QMenu* menuOf(MenuGroup group) const { return m_menuGroups.at(group).first; }
    /// The button shows the action's icon. Without one it reads `label`, or else the action's text. Returns the button.
    QWidget* addToToolBar(ToolGroup group, QAction* action, const QString& label = {});
    void addToToolBar(ToolGroup group, QWidget* widget);
    /// A button with an icon and a label that opens the menu.
    QWidget* addMenuButton(ToolGroup group, QMenu* menu, const QString& label, const QString& icon);
    QToolBar* toolBar() const { return m_toolBar; }
    /// Shown above the tabs for as long as the widget is visible. One that comes and goes while the user types
    /// belongs below them, where it does not move the text.
    void addBanner(QWidget* banner, Qt::Edge edge = Qt::TopEdge);

    /// Asked before the window closes and before other files are opened; false keeps things as they are.
    void addDiscardGuard(std::function<bool()> guard);
    bool mayDiscard() const;

    /// The presenter's keys call this first, and step the cursor if it returns false.
    void setPresenterStep(std::function<bool(bool forward)> step) { m_presenterStep = std::move(step); }
    bool takesPresenterStep(bool forward) const { return m_presenterStep && m_presenterStep(forward); }

    /// Some work is under way in the background.
    bool isBusy() const;

signals:
    void closing();
    /// After presentation mode has hidden its panels, or put them back.
    void presentingChanged(bool isPresenting);
    /// For the help window. An empty topic leaves it on the one that it shows.
    void helpRequested(const QString& topic);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void makeMenus();

    Workspace& m_workspace;
    QTabWidget* m_tabs;
    QToolBar* m_toolBar;
    QMenu* m_addMenu;
    QWidget* m_addButton = nullptr;
    QList<QDockWidget*> m_panels;
    std::function<bool(bool forward)> m_presenterStep;
    /// Each group ends in a separator, before which its entries go.
    std::map<MenuGroup, std::pair<QMenu*, QAction*>> m_menuGroups;
    std::map<ToolGroup, QAction*> m_toolGroups;
    std::vector<std::function<bool()>> m_guards;
};

} // namespace schedlab
