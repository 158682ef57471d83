#include "views/shell/wide_page.h"

#include "views/shell/shell.h"

#include <QAction>
#include <QDockWidget>
#include <QEvent>
#include <QPointer>

#include <utility>

namespace schedlab {
namespace {

class WidePageWatcher final : public QObject {
public:
    WidePageWatcher(Shell& shell, QWidget* page, Qt::DockWidgetArea area, QDockWidget* own)
        : QObject(page), m_shell(shell), m_area(area), m_own(own) {
        page->installEventFilter(this);
        // Before the layout is saved.
        connect(&shell, &Shell::closing, this, [this] { bringBack(); });
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show && !event->spontaneous())
            putAside();
        else if (event->type() == QEvent::Hide && !event->spontaneous())
            bringBack();
        return false;
    }

private:
    using Panels = QList<QPointer<QDockWidget>>;

    void putAside() {
        for (QDockWidget* panel : m_shell.panels(m_area))
            if (panel != m_own && !(panel->isHidden() && panel->testAttribute(Qt::WA_WState_ExplicitShowHide)))
                m_aside << panel;
        exchange({m_own}, m_aside);
    }

    void bringBack() { exchange(std::exchange(m_aside, {}), {m_own}); }

    /// The side keeps its width, so that the tabs stay under the pointer.
    void exchange(const Panels& coming, const Panels& going) {
        int width = 0;
        for (QDockWidget* panel : going) {
            if (panel) {
                width = panel->isVisible() ? panel->width() : width;
                panel->hide();
            }
        }
        for (QDockWidget* panel : coming) {
            if (panel)
                panel->show();
            if (panel && width > 0 && m_shell.isVisible())
                m_shell.resizeDocks({panel}, {width}, Qt::Horizontal);
        }
    }

    Shell& m_shell;
    Qt::DockWidgetArea m_area;
    QPointer<QDockWidget> m_own;
    Panels m_aside;
};

} // namespace

void makeWidePage(Shell& shell, QWidget* page) {
    new WidePageWatcher(shell, page, Qt::RightDockWidgetArea, nullptr);
}

void giveOwnPanel(Shell& shell, QWidget* page, QDockWidget* panel) {
    panel->hide();
    panel->toggleViewAction()->setVisible(false);
    new WidePageWatcher(shell, page, Qt::LeftDockWidgetArea, panel);
}

} // namespace schedlab
