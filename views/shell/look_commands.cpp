#include "views/shell/commands.h"
#include "views/shell/shell.h"
#include "views/theme/theme.h"
#include "views/workspace/workspace.h"

#include <QAction>
#include <QDockWidget>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QStatusBar>

namespace schedlab {
namespace {

constexpr int leastZoom = 80;
constexpr int mostZoom = 250;

/// Until the user chooses, the desktop's palette decides.
bool savedDarkness() {
    return QSettings().value("look/dark", theme::isDark()).toBool();
}

int savedZoom() {
    return std::clamp(QSettings().value("look/zoom", 100).toInt(), leastZoom, mostZoom);
}

class Look final : public QObject {
public:
    explicit Look(Shell& shell) : QObject(&shell), m_shell(shell) {
        QAction* dark =
            shell.addCommand(MenuGroup::ViewLook, Shell::tr("&Dark Theme"), QKeySequence("Ctrl+Shift+D"), [this] {
                QSettings().setValue("look/dark", !theme::isDark());
                theme::apply(!theme::isDark(), m_zoom);
            });
        dark->setCheckable(true);
        dark->setChecked(theme::isDark());
        shell.addCommand(MenuGroup::ViewLook, Shell::tr("&Larger Text"), {}, [this] { setZoom(m_zoom + 10); })
            ->setShortcuts({QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")});
        shell.addCommand(MenuGroup::ViewLook, Shell::tr("&Smaller Text"), QKeySequence("Ctrl+-"),
                         [this] { setZoom(m_zoom - 10); });
        shell.addCommand(MenuGroup::ViewLook, Shell::tr("Normal &Text"), QKeySequence("Ctrl+0"),
                         [this] { setZoom(100); });

        Workspace& workspace = shell.workspace();
        QAction* hide = shell.addCommand(MenuGroup::ViewLook, Shell::tr("&Hide Results Ahead"), {},
                                         [&workspace] { workspace.setHidesFuture(!workspace.hidesFuture()); });
        hide->setCheckable(true);
        connect(&workspace, &Workspace::hidesFutureChanged, hide,
                [hide, &workspace] { hide->setChecked(workspace.hidesFuture()); });
        addPresentationMode();
    }

private:
    /// What presentation mode puts back when it ends.
    struct Before {
        QByteArray panels;
        Qt::WindowStates states;
        int zoom = 100;
        bool hidFuture = false;
    };

    void addPresentationMode() {
        m_present = m_shell.addCommand(MenuGroup::ViewLook, Shell::tr("&Presentation Mode"), Qt::Key_F11,
                                       [this] { m_before ? endPresenting() : startPresenting(); });
        m_present->setCheckable(true);
        // Page Down and Page Up are what a presenter's remote control sends.
        m_presenterKeys = {new QShortcut(Qt::Key_PageDown, &m_shell, [this] { step(true); }),
                           new QShortcut(Qt::Key_PageUp, &m_shell, [this] { step(false); }),
                           new QShortcut(Qt::Key_Escape, &m_shell, [this] { endPresenting(); })};
        enablePresenterKeys();
        connect(&m_shell, &Shell::closing, this, [this] { endPresenting(); });
    }

    void step(bool forward) {
        Cursor& cursor = m_shell.workspace().cursor();
        if (!m_shell.takesPresenterStep(forward))
            forward ? cursor.forward(Stride::Point) : cursor.back(Stride::Point);
    }

    void startPresenting() {
        m_before = {m_shell.saveState(), m_shell.windowState(), m_zoom, m_shell.workspace().hidesFuture()};
        m_shell.workspace().setHidesFuture(true);
        m_shell.statusBar()->hide();
        for (QDockWidget* panel : m_shell.panels(Qt::LeftDockWidgetArea))
            panel->hide();
        // The largest text at which the matrix of a small cluster still fits the screen.
        const QSize screen = m_shell.screen()->size();
        setZoom(std::max(m_zoom, std::min(screen.width() * 10 / 1060, screen.height() * 10 / 600) * 10));
        m_shell.showFullScreen();
        const QList<QDockWidget*> right = m_shell.panels(Qt::RightDockWidgetArea);
        m_shell.resizeDocks(right, QList<int>(right.size(), theme::scaled(290)), Qt::Horizontal);
        enablePresenterKeys();
        emit m_shell.presentingChanged(true);
    }

    void endPresenting() {
        if (!m_before)
            return;
        setZoom(m_before->zoom);
        m_shell.workspace().setHidesFuture(m_before->hidFuture);
        m_shell.setWindowState(m_before->states);
        m_shell.restoreState(m_before->panels);
        m_shell.statusBar()->show();
        m_before.reset();
        enablePresenterKeys();
        emit m_shell.presentingChanged(false);
    }

    void enablePresenterKeys() {
        m_present->setChecked(m_before.has_value());
        for (QShortcut* key : m_presenterKeys)
            key->setEnabled(m_before.has_value());
    }

    void setZoom(int zoom) {
        m_zoom = std::clamp(zoom, leastZoom, mostZoom);
        if (!m_before)
            QSettings().setValue("look/zoom", m_zoom);
        theme::apply(theme::isDark(), m_zoom);
    }

    Shell& m_shell;
    int m_zoom = savedZoom();
    QAction* m_present = nullptr;
    QList<QShortcut*> m_presenterKeys;
    std::optional<Before> m_before;
};

} // namespace

void applySavedLook(std::optional<bool> dark) {
    theme::apply(dark.value_or(savedDarkness()), savedZoom());
}

void installLookCommands(Shell& shell) {
    new Look(shell);
}

} // namespace schedlab
