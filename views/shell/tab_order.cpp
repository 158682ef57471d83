#include "views/shell/tab_order.h"

#include "views/shell/shell.h"

#include <QDockWidget>
#include <QLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace schedlab {
namespace {

void addTabStops(QWidget* widget, QList<QWidget*>& stops);

void addTabStops(const QLayout* layout, QList<QWidget*>& stops) {
    for (int index = 0; layout && index < layout->count(); ++index) {
        addTabStops(layout->itemAt(index)->widget(), stops);
        addTabStops(layout->itemAt(index)->layout(), stops);
    }
}

void addTabStops(QWidget* widget, QList<QWidget*>& stops) {
    if (!widget || !widget->isVisible() || !widget->isEnabled())
        return;
    if (const auto* tabs = qobject_cast<QTabWidget*>(widget)) {
        stops << tabs->tabBar();
        addTabStops(tabs->currentWidget(), stops);
    } else if (const auto* splitter = qobject_cast<QSplitter*>(widget)) {
        for (int index = 0; index < splitter->count(); ++index)
            addTabStops(splitter->widget(index), stops);
    } else if (const auto* scroller = qobject_cast<QScrollArea*>(widget)) {
        addTabStops(scroller->widget(), stops);
    } else if (widget->focusPolicy() & Qt::TabFocus) {
        stops << widget;
        for (QObject* inside : widget->children())
            addTabStops(qobject_cast<QToolButton*>(inside), stops);
    } else {
        addTabStops(widget->layout(), stops);
    }
}

} // namespace

QList<QWidget*> tabStopsOf(const Shell& window) {
    QList<QWidget*> stops;
    addTabStops(window.centralWidget(), stops);
    for (const Qt::DockWidgetArea area :
         {Qt::BottomDockWidgetArea, Qt::RightDockWidgetArea, Qt::LeftDockWidgetArea, Qt::TopDockWidgetArea}) {
        for (QDockWidget* panel : window.panels(area)) {
            addTabStops(panel->widget(), stops);
            addTabStops(panel->titleBarWidget(), stops);
        }
    }
    addTabStops(window.statusBar(), stops);
    addTabStops(window.toolBar(), stops);
    return stops;
}

} // namespace schedlab
