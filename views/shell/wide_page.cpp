#include "views/shell/wide_page.h"

#include "views/shell/shell.h"

#include <QDockWidget>
#include <QEvent>
#include <QPointer>

#include <utility>

namespace schedlab {
namespace {

class WidePageWatcher final : public QObject {
public:
    WidePageWatcher(Shell& shell, QWidget* page) : QObject(page), m_shell(shell) {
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
    void putAside() {
        auto* panel = m_shell.findChild<QDockWidget*>("Why");
        if (!panel || (panel->isHidden() && panel->testAttribute(Qt::WA_WState_ExplicitShowHide)))
            return;
        m_aside = panel;
        panel->hide();
    }

    void bringBack() {
        if (const QPointer<QDockWidget> panel = std::exchange(m_aside, nullptr))
            panel->show();
    }

    Shell& m_shell;
    QPointer<QDockWidget> m_aside;
};

} // namespace

void makeWidePage(Shell& shell, QWidget* page) {
    new WidePageWatcher(shell, page);
}

} // namespace schedlab
