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
    RunWhatIf,
    RunOptions,
    ViewTabs,
    ViewGoTo,
    ViewPanels,
    ViewCycle,
    ViewLook,
    Lessons,
    Help,
    HelpAbout,
};

enum class ToolGroup { File, Step, Add };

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
    void focusCurrentTab();

    /// A dock with an entry in the View menu. Its heading follows the widget's windowTitle, if that is set.
    QDockWidget* addPanel(QWidget* content, const QString& title, Qt::DockWidgetArea area);
    /// A command that shows the panel, and then calls `focus`.
    void addPanelShortcut(QDockWidget* panel, const QString& text, const QKeySequence& shortcut,
                          const std::function<void()>& focus);

    QAction* addCommand(MenuGroup group, const QString& text, const QKeySequence& shortcut,
                        const std::function<void()>& run);
    void addToMenu(MenuGroup group, QAction* action);
    QMenu* addSubmenu(MenuGroup group, const QString& title);
    /// The button reads `label`, or else the action's text. Returns the button.
    QWidget* addToToolBar(ToolGroup group, QAction* action, const QString& label = {});
    /// Shown above the tabs for as long as the widget is visible. One that comes and goes while the user types
    /// belongs below them, where it does not move the text.
    void addBanner(QWidget* banner, Qt::Edge edge = Qt::TopEdge);

    /// Asked before the window closes and before other files are opened; false keeps things as they are.
    void addDiscardGuard(std::function<bool()> guard);
    bool mayDiscard() const;

    /// Some JobSlot under the window or the workspace is at work.
    bool isBusy() const;

signals:
    void closing();

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void makeMenus();

    Workspace& m_workspace;
    QTabWidget* m_tabs;
    QToolBar* m_toolBar;
    /// Each group ends in a separator, before which its entries go.
    std::map<MenuGroup, std::pair<QMenu*, QAction*>> m_menuGroups;
    std::map<ToolGroup, QAction*> m_toolGroups;
    std::vector<std::function<bool()>> m_guards;
};

} // namespace schedlab
