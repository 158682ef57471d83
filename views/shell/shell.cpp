#include "views/shell/shell.h"

#include "views/shell/tab_order.h"
#include "views/theme/icons.h"
#include "views/theme/keys.h"
#include "views/theme/theme.h"
#include "views/workspace/workspace.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace schedlab {

Shell::Shell(Workspace& workspace)
    : m_workspace(workspace), m_tabs(new QTabWidget), m_toolBar(addToolBar(tr("Toolbar"))), m_addMenu(new QMenu(this)) {
    setContentsMargins(5, 0, 5, 0);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_tabs, 1);
    m_tabs->setObjectName("tabs");
    m_tabs->setAccessibleName(tr("Views"));
    // A wide page that is not even showing must not push the panels off a projector.
    m_tabs->setMinimumSize(420, 300);

    m_toolBar->setObjectName("toolbar");
    m_toolBar->setMovable(false);
    m_toolBar->setToolButtonStyle(Qt::ToolButtonIconOnly);
    for (int group = 0; group <= static_cast<int>(ToolGroup::Release); ++group)
        m_toolGroups[static_cast<ToolGroup>(group)] = m_toolBar->addSeparator();
    for (const ToolGroup group : {ToolGroup::Add, ToolGroup::Release})
        m_toolGroups[group]->setVisible(false);
    m_addButton = addMenuButton(ToolGroup::Add, m_addMenu, tr("Add"), "add");
    theme::onChange(this, [this] { m_toolBar->setIconSize({theme::scaled(16), theme::scaled(16)}); });
    makeMenus();
}

void Shell::makeMenus() {
    const std::initializer_list<std::pair<QString, MenuGroup>> lastGroups{
        {tr("&File"), MenuGroup::FileQuit},  {tr("&Edit"), MenuGroup::EditOther},
        {tr("&Run"), MenuGroup::RunOptions}, {tr("&What If"), MenuGroup::WhatIfChanges},
        {tr("&View"), MenuGroup::ViewLook},  {tr("&Lessons"), MenuGroup::Lessons},
        {tr("&Help"), MenuGroup::HelpAbout}};
    int group = 0;
    for (const auto& [title, last] : lastGroups) {
        QMenu* menu = menuBar()->addMenu(title);
        menu->menuAction()->setVisible(false);
        for (; group <= static_cast<int>(last); ++group)
            m_menuGroups[static_cast<MenuGroup>(group)] = {menu, menu->addSeparator()};
    }
}

void Shell::addTab(QWidget* page, const QString& title) {
    const int number = m_tabs->addTab(page, title) + 1;
    addCommand(MenuGroup::ViewTabs, title, QKeySequence(QString("Ctrl+%1").arg(number)), [this, page] {
        showTab(page);
        focusCurrentTab();
    });
}

void Shell::showTab(QWidget* page) {
    m_tabs->setCurrentWidget(page);
}

bool Shell::showTab(const QString& title) {
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (m_tabs->tabText(index).compare(title, Qt::CaseInsensitive) == 0) {
            m_tabs->setCurrentIndex(index);
            return true;
        }
    }
    return false;
}

void Shell::focusCurrentTab() {
    m_tabs->currentWidget()->setFocus(Qt::ShortcutFocusReason);
}

QStringList Shell::tabTitles() const {
    QStringList titles;
    for (int index = 0; index < m_tabs->count(); ++index)
        titles << m_tabs->tabText(index);
    return titles;
}

QString Shell::currentTabTitle() const {
    return m_tabs->tabText(m_tabs->currentIndex());
}

QList<QDockWidget*> Shell::panels(Qt::DockWidgetAreas areas) const {
    QList<QDockWidget*> found = m_panels;
    found.removeIf([&](QDockWidget* panel) { return !areas.testFlag(dockWidgetArea(panel)); });
    return found;
}

QDockWidget* Shell::addPanel(QWidget* content, const QString& title, Qt::DockWidgetArea area) {
    auto* heading = new QLabel(content->windowTitle().isEmpty() ? title : content->windowTitle());
    heading->setProperty("role", "heading");
    heading->setTextFormat(Qt::PlainText);
    connect(content, &QWidget::windowTitleChanged, heading, &QLabel::setText);
    auto* frame = new QFrame;
    frame->setObjectName("panel");
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins({});
    layout->addWidget(content);

    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(title);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setTitleBarWidget(heading);
    dock->setWidget(frame);
    addDockWidget(area, dock);
    m_panels << dock;
    addToMenu(MenuGroup::ViewPanels, dock->toggleViewAction());
    return dock;
}

bool Shell::showPanel(const QString& title) {
    const auto found = std::ranges::find_if(m_panels, [&title](const QDockWidget* panel) {
        return panel->windowTitle().compare(title, Qt::CaseInsensitive) == 0;
    });
    if (found != m_panels.end())
        (*found)->show();
    return found != m_panels.end();
}

void Shell::addPanelShortcut(QDockWidget* panel, const QString& text, const QKeySequence& shortcut,
                             const std::function<void()>& focus) {
    addCommand(MenuGroup::ViewGoTo, text, shortcut, [panel, focus] {
        panel->show();
        focus();
    });
}

QAction* Shell::addCommand(MenuGroup group, const QString& text, const QKeySequence& shortcut,
                           const std::function<void()>& run) {
    auto* action = new QAction(text, this);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, run);
    addToMenu(group, action);
    return action;
}

void Shell::addToMenu(MenuGroup group, QAction* action) {
    const auto& [menu, end] = m_menuGroups.at(group);
    menu->insertAction(end, action);
    menu->menuAction()->setVisible(true);
}

QMenu* Shell::addSubmenu(MenuGroup group, const QString& title) {
    auto* submenu = new QMenu(title, this);
    addToMenu(group, submenu->menuAction());
    return submenu;
}

QWidget* Shell::addToToolBar(ToolGroup group, QAction* action, const QString& label) {
    if (!action->shortcut().isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), keyText(action->shortcut())));
    if (!label.isEmpty())
        action->setIconText(label);
    if (group == ToolGroup::Add) {
        m_addMenu->addAction(action);
        return m_addButton;
    }
    action->setIconVisibleInMenu(false);
    m_toolBar->insertAction(m_toolGroups.at(group), action);
    QWidget* button = m_toolBar->widgetForAction(action);
    button->setAccessibleName(action->text().remove('&'));
    return button;
}

void Shell::addToToolBar(ToolGroup group, QWidget* widget) {
    m_toolBar->insertWidget(m_toolGroups.at(group), widget);
}

QWidget* Shell::addMenuButton(ToolGroup group, QMenu* menu, const QString& label, const QString& icon) {
    auto* button = new QToolButton;
    button->setText(label);
    button->setIcon(themedIcon(icon));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    connect(m_toolBar, &QToolBar::iconSizeChanged, button, &QToolButton::setIconSize);
    button->setIconSize(m_toolBar->iconSize());
    addToToolBar(group, button);
    return button;
}

void Shell::addBanner(QWidget* banner, Qt::Edge edge) {
    auto* layout = static_cast<QVBoxLayout*>(centralWidget()->layout());
    layout->insertWidget(edge == Qt::TopEdge ? layout->indexOf(m_tabs) : layout->count(), banner);
}

void Shell::addDiscardGuard(std::function<bool()> guard) {
    m_guards.push_back(std::move(guard));
}

bool Shell::mayDiscard() const {
    return std::ranges::all_of(m_guards, [](const auto& guard) { return guard(); });
}

bool Shell::isBusy() const {
    return JobSlot::isAnyBusy();
}

bool Shell::focusNextPrevChild(bool next) {
    QList<QWidget*> stops = tabStopsOf(*this);
    if (stops.isEmpty())
        return false;
    if (!next)
        std::ranges::reverse(stops);
    // The focus may be inside a stop, as in a spin box, or on what holds stops, as when a row of a form has gone.
    qsizetype following = 0;
    for (QWidget* holder = focusWidget(); holder; holder = holder->parentWidget()) {
        const auto isInside = [holder](const QWidget* stop) { return holder->isAncestorOf(stop); };
        following =
            stops.contains(holder) ? stops.indexOf(holder) + 1 : std::ranges::find_if(stops, isInside) - stops.begin();
        if (following < stops.size() || stops.contains(holder))
            break;
    }
    stops[following % stops.size()]->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void Shell::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayDiscard());
    if (event->isAccepted())
        emit closing();
}

} // namespace schedlab
