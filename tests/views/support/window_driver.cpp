#include "tests/views/support/window_driver.h"

#include "views/cycle/matrix_model.h"
#include "views/shell/commands.h"
#include "views/theme/text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>

namespace schedlab::testing {

namespace {

QtMessageHandler qtTestsHandler = nullptr;

/// The offscreen platform warns of each thing that it lacks.
void dropPlatformChatter(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (!message.startsWith("This plugin does not support"))
        qtTestsHandler(type, context, message);
}

} // namespace

WindowDriver::WindowDriver(QSize size) {
    if (const QtMessageHandler before = qInstallMessageHandler(dropPlatformChatter); before != dropPlatformChatter)
        qtTestsHandler = before;
    if (qApp->styleSheet().isEmpty())
        applySavedLook(false);
    m_workspace = std::make_unique<Workspace>();
    m_window = std::make_unique<MainWindow>(*m_workspace);
    m_window->resize(size);
    m_window->show();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("The window did not become active");
}

void WindowDriver::openSample(const QString& name) {
    m_workspace->documents().open({{":/samples/" + name}});
    settle();
}

QString WindowDriver::writeFile(const QString& name, const QString& text) {
    QFile file(m_folder.filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0)
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QString WindowDriver::openText(const QString& yaml) {
    const QString path = writeFile("cluster.yaml", yaml);
    m_workspace->documents().open({{path}});
    settle();
    return path;
}

void WindowDriver::click(const QString& button) {
    for (QAbstractButton* each : m_window->findChildren<QAbstractButton*>()) {
        if (each->isVisible() &&
            QStringList{each->objectName(), each->text().remove('&'), each->accessibleName()}.contains(button)) {
            QTest::mouseClick(each, Qt::LeftButton);
            settle();
            return;
        }
    }
    qFatal("The window shows no button %s", qPrintable(button));
}

void WindowDriver::clickCell(QAbstractItemView& view, int row, int column) {
    const QModelIndex index = view.model()->index(row, column);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
    settle();
}

void WindowDriver::clickLink(const QString& browser, const QString& text) {
    auto& view = find<QTextBrowser>(browser);
    QTextCursor found = view.document()->find(text);
    while (!found.isNull() && !found.charFormat().isAnchor())
        found = view.document()->find(text, found);
    if (found.isNull())
        qFatal("There is no link %s in: %s", qPrintable(text), qPrintable(view.toPlainText()));
    found.setPosition(found.selectionStart() + 1);
    view.setTextCursor(found);
    view.ensureCursorVisible();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect().center());
    settle();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(m_window->focusWidget() ? m_window->focusWidget() : m_window.get(), key, modifiers);
    settle();
}

void WindowDriver::pressTabKey(const QString& title) {
    press(static_cast<Qt::Key>(Qt::Key_1 + m_window->tabTitles().indexOf(title)), Qt::ControlModifier);
}

void WindowDriver::chooseFromButton(const QString& button, const QStringList& entries) {
    QTimer::singleShot(0, m_window.get(), [entries] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (const QString& entry : entries) {
            const QList<QAction*> actions = menu ? menu->actions() : QList<QAction*>();
            const auto found = std::ranges::find_if(actions, [&entry](const QAction* action) {
                return action->text().remove('&') == entry || action->iconText() == entry;
            });
            if (found == actions.end())
                qFatal("No open menu has an entry %s", qPrintable(entry));
            QMenu* submenu = (*found)->menu();
            const QPoint place = menu->actionGeometry(*found).center();
            // From Qt 6.5 on, a menu takes no click until the pointer has moved on it.
            for (int step = 8; step >= 0; --step)
                QTest::mouseMove(menu->windowHandle(), place - QPoint(step, 0));
            QTest::mouseClick(menu, Qt::LeftButton, {}, place);
            if (submenu && !QTest::qWaitFor([submenu] { return submenu->isVisible(); }))
                qFatal("The menu %s did not open", qPrintable(entry));
            menu = submenu;
        }
    });
    click(button);
}

void reactivate(QWidget& window) {
    window.activateWindow();
    QApplication::processEvents(); // A window counts as active already while its popup is.
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not become active again");
}

void WindowDriver::typeKeys(const QString& text) {
    QTest::keyClicks(m_window->focusWidget(), text);
    settle();
}

void WindowDriver::choose(const QString& entry) {
    for (QAction* action : m_window->findChildren<QAction*>()) {
        if (action->isEnabled() && action->text().remove('&') == entry) {
            action->trigger();
            settle();
            return;
        }
    }
    qFatal("No menu has an enabled entry %s", qPrintable(entry));
}

QString WindowDriver::where() {
    const Position& position = m_workspace->position();
    if (!position)
        return "nowhere";
    return qs(fmt::format("{} {} {}", position.cycle().podObject().meta.key(), toString(position.step().point),
                          position.step().plugin));
}

QModelIndex WindowDriver::matrixIndex(const QString& node, ExtensionPoint point, const QString& plugin) {
    const auto* model = qobject_cast<const MatrixModel*>(find<QTableView>("matrix").model());
    return model->index(model->matrix().rowOf(toSymbol(node)), model->matrix().columnOf(point, toSymbol(plugin)));
}

QString WindowDriver::matrixText(const QString& node, ExtensionPoint point, const QString& plugin) {
    const QModelIndex index = matrixIndex(node, point, plugin);
    return index.isValid() ? index.data().toString() : "no such cell";
}

QStringList WindowDriver::rows(const QAbstractItemView& view, int role) {
    QStringList texts;
    for (int row = 0; row < view.model()->rowCount(); ++row)
        texts << view.model()->index(row, 0).data(role).toString();
    return texts;
}

} // namespace schedlab::testing
