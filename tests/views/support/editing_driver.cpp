#include "tests/views/support/editing_driver.h"

#include "views/cluster/node_map.h"
#include "views/theme/text.h"
#include "views/yaml/document_editor.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <QTextDocumentFragment>
#include <Qsci/qsciscintilla.h>

namespace schedlab::testing {

void EditingDriver::add(const QString& submenu, const QString& entry) {
    chooseFromButton("Add", {submenu, entry});
    reactivate(window());
}

void EditingDriver::clickTab(const QString& title) {
    for (QTabBar* bar : window().findChildren<QTabBar*>()) {
        for (int index = 0; bar->isVisible() && index < bar->count(); ++index) {
            if (bar->tabText(index).remove('&') == title) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
                settle();
                return;
            }
        }
    }
    qFatal("The window shows no tab %s", qPrintable(title));
}

void EditingDriver::clickOnMap(const ObjectRef& object) {
    auto& map = find<NodeMap>("nodeMap");
    const QRect rect = map.rectOf(object);
    if (!map.isVisible() || rect.isEmpty())
        qFatal("The map does not show %s", object.name.str().c_str());
    QTest::mouseClick(map.viewport(), Qt::LeftButton, {}, rect.topLeft() + QPoint(4, 4));
    settle();
}

void EditingDriver::clickRow(const QString& page, const QString& name) {
    clickTab(page);
    auto& table = find<QTableView>(page.toLower() + "Table");
    const qsizetype row = rows(table).indexOf(name);
    if (row < 0)
        qFatal("There is no %s among: %s", qPrintable(name), qPrintable(rows(table).join(' ')));
    clickCell(table, static_cast<int>(row));
}

void EditingDriver::type(const QString& line, const QString& text) {
    auto& edit = find<QLineEdit>(line);
    if (!edit.isVisible())
        qFatal("The line %s does not show", qPrintable(line));
    reactivate(window());
    QTest::mouseClick(&edit, Qt::LeftButton);
    QTest::keyClick(&edit, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&edit, Qt::Key_Backspace);
    QTest::keyClicks(&edit, text);
    if (QWidget* completions = QApplication::activePopupWidget())
        QTest::keyClick(completions, Qt::Key_Escape);
    QTest::keyClick(&edit, Qt::Key_Return);
    reactivate(window());
    settle();
}

void EditingDriver::select(const QString& combo, const QString& entry) {
    auto& box = find<QComboBox>(combo);
    if (!box.isVisible() || box.findText(entry) < 0)
        qFatal("The box %s does not offer %s", qPrintable(combo), qPrintable(entry));
    QTest::keyClick(&box, Qt::Key_F4);
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int step = 0; step < box.findText(entry); ++step)
        QTest::keyClick(box.view(), Qt::Key_Down);
    QTest::keyClick(box.view(), Qt::Key_Return);
    reactivate(window());
    settle();
}

QString EditingDriver::yamlNote(int line) {
    // QsciScintilla::annotation() gives no text in version 2.14.
    const QsciScintilla& editor = find<DocumentEditor>("yamlEditor").scintilla();
    const auto read = [&](void* text) {
        return editor.SendScintilla(QsciScintilla::SCI_ANNOTATIONGETTEXT, static_cast<unsigned long>(line), text);
    };
    QByteArray text(read(nullptr), '\0');
    read(text.data());
    return QString::fromUtf8(text);
}

QString EditingDriver::labelText(const QString& name) {
    const auto* label = window().findChild<QLabel*>(name);
    if (!label || !label->isVisible())
        return {};
    return label->textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(label->text()).toPlainText()
                                               : label->text();
}

void EditingDriver::onDialog(const std::function<void(QDialog&)>& answer) {
    m_answers.push_back(answer);
    m_answerTimer = std::make_unique<QTimer>();
    QObject::connect(m_answerTimer.get(), &QTimer::timeout, [this] { answerDialog(); });
    m_answerTimer->start(5);
}

void EditingDriver::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog)
        return;
    if (m_answers.empty())
        qFatal("No answer is ready for the dialog %s", qPrintable(dialog->windowTitle()));
    if (const auto* box = qobject_cast<QMessageBox*>(dialog))
        m_questions << box->text();
    const auto answer = m_answers.front();
    m_answers.pop_front();
    answer(*dialog);
    window().activateWindow();
}

void EditingDriver::answerWithButton(const QString& button) {
    onDialog([button](QDialog& dialog) {
        for (QAbstractButton* each : dialog.findChildren<QAbstractButton*>()) {
            if (each->text().remove('&') == button) {
                QTest::mouseClick(each, Qt::LeftButton);
                return;
            }
        }
        qFatal("The dialog has no button %s", qPrintable(button));
    });
}

void EditingDriver::answerWithPath(const QString& path) {
    onDialog([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        reactivate(dialog);
        QTest::keyClick(name, Qt::Key_A, Qt::ControlModifier);
        QApplication::clipboard()->setText(path);
        QTest::keyClick(name, Qt::Key_V, Qt::ControlModifier);
        if (QWidget* completions = QApplication::activePopupWidget())
            completions->hide();
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->buttons().first(), Qt::LeftButton);
        if (dialog.isVisible())
            qFatal("The dialog did not take %s", qPrintable(name->text()));
    });
}

QString EditingDriver::written(const ObjectRef& object, const Path& path) {
    const std::optional<Value> manifest = workspace().documents().manifestOf(object);
    const Value* value = manifest ? valueAt(*manifest, path) : nullptr;
    return !value ? "absent" : qs(value->isMap() || value->isList() ? toFlowYaml(*value) : value->text());
}

QString EditingDriver::placement() {
    QStringList pods;
    if (const RunPtr& run = workspace().run())
        for (const PodResult& pod : run->pods)
            pods << qs(pod.pod->pod->meta.name) + '=' + qs(run->nodeName(pod.node));
    return pods.join(' ');
}

ObjectRef nodeRef(const char* name) {
    return {Kind::Node, {}, Symbol(name)};
}

ObjectRef podRef(const char* name) {
    return {Kind::Pod, names::defaultNamespace, Symbol(name)};
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray("cannot be read");
}

} // namespace schedlab::testing
