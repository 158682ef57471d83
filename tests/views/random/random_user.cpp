#include "tests/views/random/random_user.h"

#include "views/plots/plot.h"
#include "views/profiles/curve_editor.h"
#include "views/workspace/workspace.h"
#include "views/yaml/yaml_editor.h"

#include <QTest>
#include <QtWidgets>

namespace schedlab::testing {
namespace {

using Keys = std::vector<QKeyCombination>;

const Keys steppingKeys{Qt::Key_F5,
                        Qt::Key_F6,
                        Qt::Key_F7,
                        Qt::Key_F8,
                        Qt::Key_F8,
                        Qt::Key_F9,
                        Qt::SHIFT | Qt::Key_F6,
                        Qt::SHIFT | Qt::Key_F7,
                        Qt::SHIFT | Qt::Key_F8,
                        Qt::SHIFT | Qt::Key_F9,
                        Qt::CTRL | Qt::Key_F9,
                        Qt::CTRL | Qt::Key_B};
const Keys commandKeys{Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z,      Qt::CTRL | Qt::Key_Y,
                       Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::Key_Period, Qt::CTRL | Qt::Key_F,
                       Qt::CTRL | Qt::Key_O, Qt::CTRL | Qt::Key_S, Qt::CTRL | Qt::Key_R,      Qt::CTRL | Qt::Key_E,
                       Qt::CTRL | Qt::Key_P, Qt::CTRL | Qt::Key_N};
const Keys plainKeys{Qt::Key_Tab,   Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_Up,       Qt::Key_Down,   Qt::Key_Down,
                     Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Home,    Qt::Key_End,      Qt::Key_Return, Qt::Key_Return,
                     Qt::Key_Space, Qt::Key_Delete, Qt::Key_Escape,  Qt::Key_Backspace};
const Keys textKeys{Qt::Key_Return,           Qt::Key_Backspace,    Qt::Key_Delete,       Qt::Key_Tab,
                    Qt::SHIFT | Qt::Key_Down, Qt::CTRL | Qt::Key_X, Qt::CTRL | Qt::Key_V, Qt::Key_PageDown};
const QStringList randomWords{"0",   "1",    "2",      "7",    "-1", "500m", "2Gi", "web", "zone-a", "node-1", "true",
                              "30s", "a, b", "<b>&%1", "a: b", "- ", "{",    "\"",  "# ",  "---",    " ",      "ü✓"};

bool isUsable(const QWidget* widget) {
    const auto* label = qobject_cast<const QLabel*>(widget);
    const bool takesInput = qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QLineEdit*>(widget) ||
                            qobject_cast<const QComboBox*>(widget) || qobject_cast<const QTabBar*>(widget) ||
                            qobject_cast<const QAbstractScrollArea*>(widget) || qobject_cast<const Plot*>(widget) ||
                            qobject_cast<const CurveEditor*>(widget) || (label && label->text().contains("href"));
    return takesInput && widget->isEnabled() && !widget->visibleRegion().isEmpty();
}

QString nameInLog(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return QString(widget.metaObject()->className()) + ' ' + (button ? button->text() : widget.accessibleName()) + ' ' +
           widget.objectName();
}

std::vector<QTextCursor> linksIn(const QTextBrowser& browser) {
    std::vector<QTextCursor> links;
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next())
        for (auto part = block.begin(); !part.atEnd(); ++part)
            if (part.fragment().charFormat().isAnchor())
                links.emplace_back(browser.document()).setPosition(part.fragment().position() + 1);
    return links;
}

QWidget* openDialogOf(const QWidget& window) {
    for (QDialog* dialog : window.findChildren<QDialog*>())
        if (dialog->isVisible())
            return dialog;
    return nullptr;
}

/// No window manager does this.
void giveFocusTo(QWidget& window) {
    if (QApplication::activeWindow() == &window || window.windowType() == Qt::Popup)
        return;
    window.activateWindow();
    QApplication::processEvents();
}

} // namespace

RandomUser::RandomUser(MainWindow& window, const QString& folder, unsigned seed)
    : m_window(window), m_folder(folder), m_random(seed) {
    qApp->installEventFilter(this);
    // The large sample is only slow.
    for (QAction* action : window.findChildren<QAction*>())
        if (action->text().startsWith("Connect to") || action->text().startsWith("A large cluster"))
            action->setEnabled(false);
}

bool RandomUser::eventFilter(QObject* watched, QEvent* event) {
    if (auto* button = event->type() == QEvent::Show ? qobject_cast<QPushButton*>(watched) : nullptr)
        if (button->text() == "Call Them")
            button->setEnabled(false);
    return false;
}

void RandomUser::note(const QString& action) {
    m_log << action;
    if (qEnvironmentVariableIsSet("SCHEDLAB_RANDOM_TRACE"))
        fmt::print(stderr, "{}\n", action.toStdString());
}

void RandomUser::act() {
    QTimer inNestedLoop;
    connect(&inNestedLoop, &QTimer::timeout, this, [this, level = thread()->loopLevel()] {
        if (thread()->loopLevel() > level)
            act();
    });
    inNestedLoop.start(1);
    QWidget* modal = QApplication::activeModalWidget();
    if (auto* files = qobject_cast<QFileDialog*>(modal))
        answerFileDialog(*files);
    else if (QWidget* popup = QApplication::activePopupWidget())
        actInPopup(*popup);
    else if (modal)
        actInDialog(*modal);
    else if (QWidget* dialog = openDialogOf(m_window); dialog && chance(60))
        actInDialog(*dialog);
    else
        actInWindow();
    // What a file dialog sets off is queued, and may ask a question of its own.
    QCoreApplication::sendPostedEvents(&m_window, QEvent::MetaCall);
}

void RandomUser::actInWindow() {
    const int dice = below(100);
    if (!m_window.workspace().position() && chance(10))
        press(Qt::CTRL | Qt::Key_O);
    else if (dice < 12)
        press(oneOf(steppingKeys));
    else if (dice < 22)
        press(oneOf(commandKeys));
    else if (dice < 30)
        press(oneOf(plainKeys));
    else if (dice < 33)
        showTab(m_favouriteTab = oneOf(m_window.tabTitles() + QStringList{"Cycle", "Profiles", "Profiles"}));
    else if (dice < 41)
        openMenu();
    else if (dice < 51)
        editByForm();
    else if (dice < 54)
        editYaml();
    else if (dice < 82)
        useFavouriteTab();
    else if (dice < 87)
        useSomethingIn(*m_window.findChild<QDockWidget*>("Why"));
    else if (dice < 99)
        useSomethingIn(m_window);
    else
        m_window.resize(oneOf(std::array{QSize(1024, 640), QSize(1280, 720), QSize(1600, 900)}));
}

void RandomUser::actInDialog(QWidget& dialog) {
    if (chance(20))
        pressIn(dialog, Qt::Key_Escape);
    else if (chance(20))
        pressIn(dialog, oneOf(plainKeys));
    else
        useSomethingIn(dialog);
}

void RandomUser::actInPopup(QWidget& popup) {
    auto* menu = qobject_cast<QMenu*>(&popup);
    QList<QAction*> entries = menu ? menu->actions() : QList<QAction*>();
    entries.removeIf([](const QAction* entry) {
        return entry->isSeparator() || !entry->isEnabled() || !entry->isVisible() || entry->text() == "&Quit";
    });
    if (entries.isEmpty() || chance(5)) {
        pressIn(popup, oneOf(Keys{Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Return, Qt::Key_Escape}));
        return;
    }
    QAction* entry = oneOf(entries);
    note("choose " + entry->text());
    menu->setActiveAction(entry); // This opens a submenu.
    if (!entry->menu())
        QTest::keyClick(menu, Qt::Key_Return);
}

void RandomUser::answerFileDialog(QFileDialog& dialog) {
    const bool saves = dialog.acceptMode() == QFileDialog::AcceptSave;
    const QString path = dialog.fileMode() == QFileDialog::Directory ? m_folder.path()
                         : saves
                             ? m_folder.filePath(QString("saved-%1.%2").arg(m_log.size()).arg(dialog.defaultSuffix()))
                             : m_folder.filePath(oneOf(m_folder.entryList(QDir::Files)));
    const bool accepts = chance(80);
    note(accepts ? "name the file " + QFileInfo(path).fileName() : "cancel the file dialog");
    dialog.setDirectory(m_folder);
    for (QAbstractItemView* files : dialog.findChildren<QAbstractItemView*>())
        files->clearSelection(); // It would count before the name.
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    QTest::keyClick(&dialog, accepts ? Qt::Key_Return : Qt::Key_Escape);
}

void RandomUser::useSomethingIn(QWidget& area) {
    QList<QWidget*> controls = area.findChildren<QWidget*>();
    controls.removeIf([&area](const QWidget* each) { return each->window() != area.window() || !isUsable(each); });
    // A view holds as much as many buttons do.
    for (QWidget* control : QList(controls))
        if (qobject_cast<QTableView*>(control) || control->objectName() == "nodeMap")
            controls << control << control;
    if (!controls.isEmpty())
        use(*oneOf(controls));
}

void RandomUser::use(QWidget& control) {
    const QPointer<QWidget> window = control.window();
    const QPointer<QLineEdit> line = qobject_cast<QLineEdit*>(&control);
    const QPoint point = pointIn(control);
    if (qobject_cast<QAbstractScrollArea*>(&control) && chance(20)) {
        if (chance(50)) {
            click(control, point, Qt::RightButton);
        } else {
            note("double-click " + nameInLog(control));
            QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {}, control.mapTo(window, point));
        }
        return;
    }
    click(control, point);
    if (!line || !line->hasFocus())
        return;
    pressIn(*window, Qt::CTRL | Qt::Key_A);
    if (chance(25))
        pressIn(*window, Qt::Key_Backspace);
    else
        type(*window, oneOf(randomWords));
}

void RandomUser::showTab(const QString& title) {
    press(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + m_window.tabTitles().indexOf(title)));
}

void RandomUser::useFavouriteTab() {
    QTabWidget& tabs = *m_window.findChild<QTabWidget*>("tabs");
    if (tabs.tabText(tabs.currentIndex()) != m_favouriteTab)
        showTab(m_favouriteTab);
    useSomethingIn(*tabs.currentWidget());
}

void RandomUser::editByForm() {
    showTab("Cluster");
    auto* pane = m_window.findChild<QWidget*>("objectPane");
    useSomethingIn(pane->isVisible() && chance(85) ? *pane : *pane->parentWidget());
}

void RandomUser::editYaml() {
    showTab("YAML");
    auto* editor = m_window.findChild<YamlEditor*>("yamlEditor");
    click(*editor, pointIn(*editor));
    if (!editor->hasFocus())
        return;
    for (int keys = below(3); keys > 0; --keys)
        press(oneOf(textKeys));
    type(m_window, oneOf(randomWords));
    // Or the text would nearly always have errors, and nothing would run.
    if (chance(60))
        for (int steps = 0; steps < 3; ++steps)
            press(Qt::CTRL | Qt::Key_Z);
}

void RandomUser::openMenu() {
    QMenuBar& bar = *m_window.menuBar();
    click(bar, bar.actionGeometry(oneOf(bar.actions())).center());
}

QPoint RandomUser::pointIn(QWidget& control) {
    if (auto* browser = qobject_cast<QTextBrowser*>(&control); browser && !linksIn(*browser).empty()) {
        browser->setTextCursor(oneOf(linksIn(*browser)));
        return browser->viewport()->mapToParent(browser->cursorRect().center());
    }
    const QRect shown = control.visibleRegion().boundingRect();
    const int across = below(std::max(shown.width(), 1));
    // Rows are at the top.
    const int down = below(std::max(shown.height() / (chance(50) ? 1 : 3), 1));
    return shown.topLeft() + QPoint(across, down);
}

void RandomUser::click(QWidget& control, QPoint point, Qt::MouseButton button) {
    note((button == Qt::LeftButton ? "click " : "right-click ") + nameInLog(control));
    const QPointer<QWidget> window = control.window();
    const QPoint inWindow = control.mapTo(window, point);
    giveFocusTo(*window);
    if (window)
        QTest::mouseClick(window->windowHandle(), button, {}, inWindow);
}

void RandomUser::press(QKeyCombination key) {
    pressIn(m_window, key);
}

void RandomUser::pressIn(QWidget& window, QKeyCombination key) {
    note("press " + QKeySequence(key).toString());
    const QPointer<QWindow> handle = window.windowHandle();
    giveFocusTo(window);
    if (handle)
        QTest::keyClick(handle, key.key(), key.keyboardModifiers());
}

void RandomUser::type(QWidget& window, const QString& text) {
    note("type " + text);
    const QPointer<QWindow> handle = window.windowHandle();
    for (const QChar letter : text)
        if (handle)
            QTest::sendKeyEvent(QTest::Click, handle, Qt::Key_unknown, letter, {});
}

void RandomUser::closeDialogs() {
    for (int attempt = 0; attempt < 20; ++attempt)
        for (QWidget* open :
             {QApplication::activePopupWidget(), QApplication::activeModalWidget(), openDialogOf(m_window)})
            if (open) {
                pressIn(*open, Qt::Key_Escape);
                break;
            }
}

void RandomUser::quit() {
    QTimer answer;
    connect(&answer, &QTimer::timeout, this, [] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
            QTest::mouseClick(box->button(QMessageBox::Discard), Qt::LeftButton);
    });
    answer.start(1);
    press(Qt::CTRL | Qt::Key_Q);
}

} // namespace schedlab::testing
